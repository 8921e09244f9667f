// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "model/publication.h"
#include "ui/session/actdialog.h"
#include "workflow/forge/publishing.h"

#include <QPointer>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace gavel {

class ItemList;
class PlainItemModel;
class StateView;
class Workbench;

/// Shows every post to the letter, and sends those.
class PublishDialog : public ActDialog {
    Q_OBJECT

public:
    PublishDialog(Workbench &bench, QWidget *parent);

private:
    [[nodiscard]] QLayout *choices();
    [[nodiscard]] PublishOptions options() const;
    /// The newest request wins.
    void load();
    void forgetPreview();
    void present(const Result<Publication> &preview);
    void showChosenPost();
    void submit();

    Workbench &m_bench;
    QLineEdit *m_reference; ///< shown only for a review that is about no pull request yet
    QCheckBox *m_review;
    QCheckBox *m_onLines;
    QCheckBox *m_replies;
    QCheckBox *m_status;
    QComboBox *m_least;
    Label *m_destination;
    Label *m_notes;
    PlainItemModel *m_model;
    ItemList *m_list;
    QPlainTextEdit *m_text;
    StateView *m_view;
    QPointer<QObject> m_request; ///< deleting it cancels the preview that is being made
    std::optional<Publication> m_preview;
    QList<PostPreview> m_posts;
};

} // namespace gavel
