// SPDX-License-Identifier: MIT
#pragma once

#include "ui/session/errands.h"
#include "ui/widgets/sheet.h"
#include "workflow/providers/providers.h"

#include <QTimer>

class QLineEdit;

namespace gavel {

class Banner;
class Button;
class Label;
class ProviderForm;

/// Adds a provider, or edits one. It is accepted once the provider is saved.
class ProviderDialog : public Sheet {
    Q_OBJECT
public:
    /// A new one, under a name that `book` does not have yet.
    ProviderDialog(Errands &errands, QWidget *parent, const ProviderBook &book, const ProviderPreset &preset);
    ProviderDialog(Errands &errands, QWidget *parent, const ProviderSettings &saved);

    /// While a call is under way, this cancels it and keeps the form.
    void reject() override;

private:
    void build(const ProviderSettings &start, const QString &advice);
    [[nodiscard]] QLayout *keyFields();
    /// Stores the key if one was typed, runs `work(settings, job)` in the background, then `then(value)` here.
    template <class Work, class Then>
    void run(const QString &activity, const Work &work, const Then &then);
    void setActivity(const QString &activity);
    void askWhereTheKeyIs();
    void forget();
    void list();
    void test();
    void save();
    void forgetDraftKeys();

    Errands &m_errands;
    std::optional<ProviderBook> m_others; ///< set for a new provider
    ProviderForm *m_form = nullptr;
    QLineEdit *m_key = nullptr;
    Label *m_keyStatus = nullptr;
    Button *m_forget = nullptr;
    Banner *m_banner = nullptr;
    Label *m_activity = nullptr;
    QList<Button *> m_callButtons;
    QTimer m_typing;
    std::optional<Job> m_call;
    int m_keyQuestions = 0;
    QMap<QString, ProviderSettings> m_keyedDrafts; ///< by name: those of a new provider under which a key was stored
};

} // namespace gavel
