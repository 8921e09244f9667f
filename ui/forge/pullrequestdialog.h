// SPDX-License-Identifier: MIT
#pragma once

#include "model/forge.h"
#include "ui/session/actdialog.h"

class QCheckBox;
class QLineEdit;

namespace gavel {

class ItemList;
class PlainItemModel;
class StateView;
class Workbench;
struct ReviewedPullRequest;

/// Opens a pull request by its address or number, or from the list of the open ones, which typing narrows.
class PullRequestDialog : public ActDialog {
    Q_OBJECT

public:
    PullRequestDialog(Workbench &bench, QWidget *parent);

protected:
    /// The arrow keys move through the list while the user types.
    void keyPressEvent(QKeyEvent *event) override;

private:
    void load();
    void narrow();
    [[nodiscard]] QString reference() const;
    void submit();

    Workbench &m_bench;
    std::optional<QList<PullRequest>> m_requests; ///< empty until they have been listed
    QLineEdit *m_input;
    PlainItemModel *m_model;
    ItemList *m_list;
    StateView *m_view;
    QCheckBox *m_comments;
};

/// Says what opening or refreshing has brought.
void tellNews(Workbench &bench, const ReviewedPullRequest &reviewed);

/// A button that closes the dialog and shows the page for hosts and tokens.
[[nodiscard]] Button *forgeSettingsButton(Workbench &bench, QDialog *dialog);

} // namespace gavel
