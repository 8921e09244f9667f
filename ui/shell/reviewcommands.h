// SPDX-License-Identifier: MIT
#pragma once

#include "ui/workbench/workbench.h"

#include <QDialog>
#include <QPointer>

namespace gavel {

class ReviewCounter;

/// The commands that act on a repository or a review as a whole.
class ReviewCommands : public QObject {
    Q_OBJECT

public:
    ReviewCommands(Workbench &bench, const ReviewCounter &counter, QWidget *window);

    /// Opens the folder of a document or patch, and suggests the file for review.
    void openFile(const QString &path);
    /// Opens a repository for another purpose than to choose a change in it. `then` is not run if that fails.
    void openFor(const QString &directory, const std::function<void()> &then);
    /// Triggers the action, after asking for a repository if it cannot do without.
    void triggerInRepository(QAction *action);

private:
    void addStartingActions();
    void addReviewActions();
    void newReview(const QString &file = {});
    void switchReview();

    void runTrustedCommands();

    void takeNextStep();

    Workbench &m_bench;
    const ReviewCounter &m_counter;
    Session &m_session;
    QWidget *m_window;
    QString m_openedFile; ///< to suggest for review once its folder is open
    std::function<void()> m_purpose;
    QPointer<QDialog> m_firstOffer; ///< asks what to review, because the repository had no review
};

} // namespace gavel
