// SPDX-License-Identifier: MIT
#include "ui/settings/providerdialog.h"

#include "model/tr.h"
#include "ui/settings/providerform.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "workflow/providers/keys.h"

#include <QComboBox>
#include <QLineEdit>

namespace gavel {
namespace {

constexpr int dialogWidth = 640;

ProviderSettings underFreeName(ProviderSettings settings, const ProviderBook &book)
{
    const QString stem = settings.name;
    for (int number = 2; book.find(settings.name); ++number)
        settings.name = stem + u'-' + QString::number(number);
    return settings;
}

} // namespace

ProviderDialog::ProviderDialog(Errands &errands, QWidget *parent, const ProviderBook &book,
                               const ProviderPreset &preset)
    : Sheet(parent, Tr::tr("Add a provider: %1").arg(preset.title), dialogWidth), m_errands(errands), m_others(book)
{
    build(underFreeName(preset.settings, book), preset.note);
    if (preset.needsKey)
        m_key->setFocus();
}

ProviderDialog::ProviderDialog(Errands &errands, QWidget *parent, const ProviderSettings &saved)
    : Sheet(parent, Tr::tr("Edit the provider %1").arg(saved.name), dialogWidth), m_errands(errands)
{
    build(saved, {});
}

void ProviderDialog::build(const ProviderSettings &start, const QString &advice)
{
    auto *testButton = new Button(Tr::tr("Test"), ButtonKind::Plain, [this] { test(); });
    auto *saveButton = new Button(Tr::tr("Save"), ButtonKind::Primary, [this] { save(); });
    auto *listButton =
        start.isApi() ? new Button(Tr::tr("List the models"), ButtonKind::Plain, [this] { list(); }) : nullptr;
    testButton->setToolTip(Tr::tr("Asks one tiny question. Nothing of any repository is sent."));
    saveButton->setDetail(submitKeyText());
    m_callButtons = {testButton, saveButton, listButton};
    m_callButtons.removeAll(nullptr);

    m_banner = new Banner;
    m_activity = new Label({}, Face::Small, Tone::Muted);
    m_form = new ProviderForm(start, m_others.has_value(), keyFields(), listButton);
    setBody(column({advice.isEmpty() ? nullptr : paragraph(advice, Face::Body, Tone::Muted), m_form}, 12));
    addFooter(m_banner);
    buttons()->insertWidget(0, testButton);
    buttons()->insertWidget(1, m_activity);
    append(buttons(), {new Button(Tr::tr("Cancel"), ButtonKind::Plain, [this] { reject(); }), saveButton});
    onSubmitKey(this, [saveButton] { saveButton->click(); });
    m_form->setFocus();

    m_typing.setSingleShot(true);
    m_typing.setInterval(400);
    connect(&m_typing, &QTimer::timeout, this, &ProviderDialog::askWhereTheKeyIs);
    connect(m_form, &ProviderForm::keyOwnerChanged, &m_typing, qOverload<>(&QTimer::start));
    askWhereTheKeyIs();
}

QLayout *ProviderDialog::keyFields()
{
    m_key = lineInput(Tr::tr("Key"), Tr::tr("Paste a key. It is never shown again."));
    m_key->setEchoMode(QLineEdit::Password);
    m_keyStatus = note(Tr::tr("Looking for its key…"));
    m_forget = new Button(Tr::tr("Forget the key"), ButtonKind::Link, [this] { forget(); });
    m_forget->hide();
    return column({row({{m_key, 1}, m_forget}, 12), m_keyStatus}, 4);
}

template <class Work, class Then>
void ProviderDialog::run(const QString &activity, const Work &work, const Then &then)
{
    const Result<ProviderSettings> settings = m_form->settings();
    if (!settings)
        return m_banner->showError(settings.error());
    if (m_others && m_others->find(settings->name))
        return m_banner->showError({Tr::tr("There is already a provider called %1.").arg(settings->name),
                                    Tr::tr("Give this one another name.")});

    const QString key = m_key->text().trimmed();
    if (m_others && !key.isEmpty())
        m_keyedDrafts.insert(settings->name, *settings);
    const auto keyAndWork = [provider = *settings, key, work](const Job &job) -> decltype(work(*settings, job)) {
        if (!key.isEmpty())
            GAVEL_TRY(storeKey(provider, key));
        return work(provider, job);
    };
    m_call = m_errands.start(keyAndWork, this, [this, then](const auto &result) {
        const bool cancelled = std::exchange(m_call, std::nullopt)->isCancelled();
        setActivity({});
        askWhereTheKeyIs();
        if (result)
            then(*result);
        else if (!cancelled)
            m_banner->showError(result.error());
    });
    m_banner->hide();
    setActivity(activity);
}

void ProviderDialog::setActivity(const QString &activity)
{
    m_activity->setPlainText(activity);
    for (Button *button : std::as_const(m_callButtons))
        button->setEnabled(activity.isEmpty());
}

void ProviderDialog::askWhereTheKeyIs()
{
    const Result<ProviderSettings> settings = m_form->settings();
    if (!settings)
        return;
    m_errands.start([provider = *settings](const Job &) { return keyStatus(provider); }, this,
                    [this, question = ++m_keyQuestions](const KeyStatus &status) {
                        if (question != m_keyQuestions)
                            return;
                        m_keyStatus->setPlainText(status.explanation);
                        m_keyStatus->setTone(status.source == KeySource::Memory ? Tone::Warning : Tone::Muted);
                        m_forget->setVisible(status.source == KeySource::Keychain
                                             || status.source == KeySource::Memory);
                        m_key->setPlaceholderText(status.source == KeySource::None
                                                      ? Tr::tr("Paste a key. It is never shown again.")
                                                      : Tr::tr("It has one. Paste another to replace it."));
                    });
}

void ProviderDialog::forget()
{
    if (m_call)
        return;
    m_key->clear();
    run(
        Tr::tr("Forgetting the key…"),
        [](const ProviderSettings &provider, const Job &) { return forgetKey(provider).map([] { return true; }); },
        [](bool) {});
}

void ProviderDialog::list()
{
    run(Tr::tr("Listing the models…"), &listModels, [this](const QStringList &models) {
        m_form->offerModels(models);
        m_activity->setPlainText(Tr::tr("It has %n model(s).", nullptr, models.size()));
    });
}

void ProviderDialog::test()
{
    run(Tr::tr("Testing…"), &testProvider,
        [this](const QString &outcome) { m_banner->showMessage(Tr::tr("It works."), outcome, Tone::Good); });
}

void ProviderDialog::save()
{
    run(
        Tr::tr("Saving…"), [](const ProviderSettings &provider, const Job &) { return saveProvider(provider); },
        [this](const ProviderBook &book) {
            m_keyedDrafts.removeIf([&](const auto &draft) { return book.find(draft.key()) != nullptr; });
            forgetDraftKeys();
            accept();
        });
}

void ProviderDialog::forgetDraftKeys()
{
    for (const ProviderSettings &draft : std::as_const(m_keyedDrafts))
        m_errands.start([draft](const Job &) { return forgetKey(draft); }, parent(), [](const auto &) {});
}

void ProviderDialog::reject()
{
    // A second Cancel closes the dialog even so: a locked keychain may never answer.
    if (m_call && !m_call->isCancelled()) {
        m_call->cancel();
        return;
    }
    if (!m_call)
        forgetDraftKeys();
    Sheet::reject();
}

} // namespace gavel
