// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/forge/hosts.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLineEdit;

namespace gavel {

class Banner;
class Errands;

inline constexpr QStringView forgesPageId = u"forges";

/// The hosts, with where each one's token is, and a form that adds a host.
class ForgesPage : public QWidget {
    Q_OBJECT

public:
    explicit ForgesPage(Errands &errands);

private:
    void reload();
    void list(const QList<KnownHost> &hosts);
    [[nodiscard]] QWidget *cardOf(const KnownHost &known);
    void add();
    void askForToken(const ForgeHost &host);
    /// Runs `work` off this thread, and then shows the hosts as they are, or else its error.
    void change(const std::function<Result<void>()> &work, const std::function<void()> &then = {});

    Errands &m_errands;
    Banner *m_banner;
    QWidget *m_cards;
    QLineEdit *m_address;
    QComboBox *m_kind;
    QLineEdit *m_variable;
};

} // namespace gavel
