// SPDX-License-Identifier: MIT
#pragma once

#include "model/panel.h"
#include "model/provider.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;

namespace gavel {

class Form;

inline constexpr std::array allPanels{PanelKind::Specialists, PanelKind::Committee, PanelKind::Council,
                                      PanelKind::Persona};

/// The book's providers, after an entry for no choice unless `unset` is empty. An entry's data is the provider's name.
[[nodiscard]] QComboBox *providerInput(const QString &name, const ProviderBook &book, const QString &unset,
                                       const QString &chosen);

/// Which provider plays the default, each panel and single seats.
class RolesView : public QWidget {
    Q_OBJECT
public:
    /// `seats` are offered by name; any other may be typed.
    RolesView(const ProviderBook &book, const QStringList &seats);

signals:
    /// An empty provider clears the role.
    void assigned(const QString &role, const QString &provider);

private:
    [[nodiscard]] QComboBox *roleInput(const QString &role, const QString &unset);
    void addSeat(const QString &seat);
    [[nodiscard]] QBoxLayout *seatAdder(const QStringList &seats);

    ProviderBook m_book;
    Form *m_seats;
    QMap<QString, QComboBox *> m_inputs; ///< by role
};

} // namespace gavel
