// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/codestore.h"
#include "ui/session/actions.h"
#include "ui/session/errands.h"
#include "ui/session/session.h"
#include "ui/workbench/fittings.h"

#include <QWidget>

namespace gavel {

/// What the pages share. They never know each other: one asks for something by a signal here, and another answers.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(QWidget *window) : actions(window) {}

    [[nodiscard]] const Review &review() const { return session.review(); }
    /// Whether an act is running, which it then tells the user. For commands that must not pile up.
    [[nodiscard]] bool stillWorking();

    Session session;
    Errands errands;
    CodeStore code;
    Actions actions;
    Fittings fittings;
    /// The finding that speaks for the cluster chosen on the Findings page. Null while none is, or the page is hidden.
    FindingId chosenFinding;

signals:
    void pageWanted(gavel::PageId page);
    void findingWanted(const gavel::FindingId &finding);
    void placeWanted(const gavel::Anchor &place);
    /// The user wants to correct where this finding is.
    void placingWanted(const gavel::FindingId &finding);
    void disputeWanted(const gavel::FindingId &finding);
    /// By Case::key, for any case of the Disputes page.
    void caseWanted(const QString &key);
    /// By PanelOptions::name().
    void panelWanted(const QString &panel);
    /// The title of the panel that has started to run; empty when it has ended.
    void panelRunning(const QString &title);
    /// Something to say in passing.
    void noticed(const QString &text);
    /// Something to keep on screen until it is closed.
    void reported(const QString &title, const QString &detail);
    /// The same with a tone and a button.
    void announced(const gavel::Notice &notice);
    /// By SettingsPage::id.
    void settingsWanted(const QString &page);
    /// A .gavel file was dropped on the window, or the window was started or asked to open it.
    void reviewFileWanted(const QString &path);
    void startPageWanted();
};

} // namespace gavel
