// SPDX-License-Identifier: MIT
#pragma once

#include "ui/session/workbench.h"

namespace gavel {

/// The commands that act on a repository or a review as a whole.
class ReviewCommands : public QObject {
    Q_OBJECT

public:
    ReviewCommands(Workbench &bench, QWidget *window);

private:
    void addStartingActions();
    void addReviewActions();
    void newReview(const QString &file = {});
    void switchReview();

    void runTrustedCommands();
    void undoLatest();
    void takeNextStep();

    Workbench &m_bench;
    Session &m_session;
    QWidget *m_window;
    QString m_openedFile; ///< to suggest for review once its folder is open
};

} // namespace gavel
