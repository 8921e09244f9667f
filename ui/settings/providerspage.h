// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/providers/providers.h"

#include <QMap>
#include <QWidget>

#include <functional>

class QBoxLayout;
class QDialog;

namespace gavel {

class Banner;
class Button;
class Label;
class Workbench;

/// The user's providers, the presets to add one from, and who plays what. Each change is saved as it is made.
class ProvidersPage : public QWidget {
    Q_OBJECT
public:
    /// Reads the settings in the background.
    explicit ProvidersPage(Workbench &bench);

    /// In a sheet of its own. `closed` runs when the user has left it.
    static void openOver(Workbench &bench, QWidget *parent, const std::function<void()> &closed);

private:
    enum class Section { Providers, Presets, Roles };

    void reload();
    void adopt(const Result<ProviderBook> &book);
    void showSection(Section section);
    void setBody(QBoxLayout *body);
    [[nodiscard]] QBoxLayout *providers();
    [[nodiscard]] QWidget *providerCard(const ProviderSettings &provider);
    [[nodiscard]] QBoxLayout *presets();
    [[nodiscard]] QBoxLayout *roles();
    void edit(QDialog *dialog);
    void test(const ProviderSettings &provider, Button *button, Label *outcome);
    void confirmRemoval(const QString &name);
    void learnSeats();

    Workbench &m_bench;
    Banner *m_banner;
    QWidget *m_body;
    QMap<Section, Button *> m_tabs;
    QList<ProviderPreset> m_presets;
    ProviderBook m_book;
    QStringList m_seats;
};

} // namespace gavel
