// SPDX-License-Identifier: MIT
#pragma once

#include "ui/widgets/sheet.h"
#include "ui/workbench/fittings.h"

class QStackedWidget;

namespace gavel {

class Button;
class Workbench;

/// Gathers the pages of Fittings::settingsPages under tabs. Ctrl+Tab and Ctrl+Shift+Tab go through them.
class SettingsSheet : public Sheet {
    Q_OBJECT

public:
    /// Shows the page with that id, or else the first.
    SettingsSheet(Workbench &bench, QWidget *parent, const QString &page);

    void showPage(const QString &id);

private:
    struct Tab {
        SettingsPage page;
        Button *button = nullptr;
        QWidget *content = nullptr;
        QWidget *pane = nullptr; ///< which scrolls it
    };

    QList<Tab> m_tabs;
    qsizetype m_current = 0;
    QStackedWidget *m_stack;
};

/// Adds the theme, language and keys pages, the commands that open the sheet, and those that choose a theme.
void addSettings(Workbench &bench, QWidget *window);

} // namespace gavel
