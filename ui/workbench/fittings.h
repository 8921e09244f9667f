// SPDX-License-Identifier: MIT
#pragma once

#include "ui/theme/theme.h"

#include <QList>
#include <QString>

#include <functional>

class QWidget;

namespace gavel {

/// A page of the Settings sheet. It saves each change as it is made, and the sheet scrolls it.
struct SettingsPage {
    QString id; ///< for Workbench::settingsWanted()
    QString title;
    std::function<QWidget *()> make; ///< called when the page is first shown in a sheet
};

/// What features put into the window's frame. They fill it while the window is being made.
struct Fittings {
    QList<SettingsPage> settingsPages;
    /// Each is called once, when the start page is first shown, for a widget beneath the recent reviews. The widget
    /// brings its own caption, keeps itself up to date, and hides itself while it has nothing to say.
    QList<std::function<QWidget *()>> startSections;
    /// The ids of further actions that open a review, for the start page to offer.
    QStringList startActions;
    /// Small widgets for the right of the status bar, which takes them over.
    QList<QWidget *> statusWidgets;
};

/// A banner's message, perhaps with one thing to do about it.
struct Notice {
    QString title;
    QString detail;
    Tone tone = Tone::Accent;
    QString verb;
    std::function<void()> run;
};

} // namespace gavel
