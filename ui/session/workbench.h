// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/codestore.h"
#include "ui/session/actions.h"
#include "ui/session/errands.h"
#include "ui/session/fittings.h"
#include "ui/session/session.h"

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

/// One of the five pages. It catches up with the review only while it is on screen.
class Page : public QWidget {
    Q_OBJECT

public:
    Page(Workbench &bench, PageId id);

    /// Moves through the page's list.
    virtual void step(int rows) = 0;
    /// Where the user is on this page, in a form of the page's own, to be remembered with the review.
    [[nodiscard]] virtual QString place() const { return {}; }
    /// Goes back there after the review has been opened and refresh() has run. The place may be gone.
    virtual void returnTo(const QString &) {}

protected:
    /// Shows the review as it is now.
    virtual void refresh() = 0;
    /// Drops what the user chose in another review.
    virtual void forget() {}

    void bringToFront();
    [[nodiscard]] const Review &review() const { return m_bench.review(); }
    void showEvent(QShowEvent *event) override;

    Workbench &m_bench;

private:
    void catchUp();

    PageId m_id;
    bool m_stale = true;
};

} // namespace gavel
