// SPDX-License-Identifier: MIT
#include "ui/forge/forgespage.h"

#include "model/tr.h"
#include "ui/session/errands.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/form.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/sheet.h"
#include "workflow/forge/tokens.h"

#include <QComboBox>
#include <QLineEdit>

namespace gavel {

namespace {

Button *linkFor(const ForgeHost &host, const QString &text, const QString &spoken, const std::function<void()> &run)
{
    auto *button = new Button(text, ButtonKind::Link, run);
    button->setAccessibleName(spoken.arg(host.name()));
    return button;
}

void testToken(Errands &errands, const ForgeHost &host, Label *outcome)
{
    outcome->setTone(Tone::Muted);
    outcome->setPlainText(Tr::tr("Testing…"));
    outcome->show();
    errands.start([host](const Job &job) { return accountOn(host, job); }, outcome,
                  [host, outcome](const Result<QString> &account) {
                      outcome->setTone(account ? Tone::Good : Tone::Bad);
                      outcome->setPlainText(account
                                                ? Tr::tr("%1 knows the token as that of %2.").arg(host.name(), *account)
                                                : account.error().text());
                  });
}

} // namespace

ForgesPage::ForgesPage(Errands &errands)
    : m_errands(errands), m_banner(new Banner), m_cards(note(Tr::tr("Reading the settings…"))),
      m_address(lineInput(Tr::tr("Address"), u"https://git.example.com"_s)), m_kind(choiceInput(Tr::tr("Kind"))),
      m_variable(lineInput(Tr::tr("Token variable"), Tr::tr("Optional, such as WORK_GITLAB_TOKEN")))
{
    m_kind->addItems({u"GitHub Enterprise"_s, u"GitLab"_s});
    auto *form = new Form;
    for (QWidget *field : std::initializer_list<QWidget *>{m_address, m_kind, m_variable})
        form->add(field);
    for (QLineEdit *field : {m_address, m_variable})
        connect(field, &QLineEdit::returnPressed, this, &ForgesPage::add);
    setLayout(
        column({paragraph(Tr::tr("Reading a private project and publishing need a token. Each token goes to its own "
                                 "host and nowhere else."),
                          Face::Body, Tone::Muted),
                m_cards, caption(Tr::tr("A host of your own")), form, m_banner,
                row({spring(), new Button(Tr::tr("Add the host"), ButtonKind::Plain, [this] { add(); })}), spring()},
               10));
    reload();
}

void ForgesPage::reload()
{
    m_errands.inTurn(&knownHosts, this, [this](const Result<QList<KnownHost>> &hosts) {
        if (!hosts)
            m_banner->showError(hosts.error());
        list(hosts.value_or(QList<KnownHost>()));
    });
}

void ForgesPage::list(const QList<KnownHost> &hosts)
{
    QBoxLayout *cards = column({});
    for (const KnownHost &known : hosts)
        append(cards, {cardOf(known)});
    m_cards = swapIn(m_cards, boxed(cards));

    // New widgets come last in the order of the Tab key, and these stand before the form.
    QWidget *previous = m_address->previousInFocusChain();
    for (Button *button : m_cards->findChildren<Button *>()) {
        if (previous->focusPolicy() == Qt::NoFocus)
            break;
        setTabOrder(std::exchange(previous, button), button);
    }
}

QWidget *ForgesPage::cardOf(const KnownHost &known)
{
    const ForgeHost host = known.host;
    Label *status = note(Tr::tr("Checking…"));
    Label *outcome = note({});
    outcome->hide();
    Button *storing =
        linkFor(host, Tr::tr("Store a token…"), Tr::tr("Store a token for %1"), [=, this] { askForToken(host); });
    Button *forgetting = linkFor(host, Tr::tr("Forget the token"), Tr::tr("Forget the token for %1"),
                                 [=, this] { change([host] { return forgetToken(host); }); });
    Button *testing =
        linkFor(host, Tr::tr("Test"), Tr::tr("Test %1"), [=, this] { testToken(m_errands, host, outcome); });
    Button *removing = nullptr;
    if (known.source == HostSource::Settings)
        removing = linkFor(host, Tr::tr("Remove"), Tr::tr("Remove %1"),
                           [=, this] { change([host] { return removeHost(host); }); });
    forgetting->hide();
    testing->hide();

    m_errands.start([host](const Job &) { return tokenStatus(host); }, status,
                    [=](const TokenStatus &token) {
                        status->setPlainText(token.explanation);
                        status->setTone(token.source == TokenSource::Memory ? Tone::Warning : Tone::Muted);
                        forgetting->setVisible(token.source == TokenSource::Keychain
                                               || token.source == TokenSource::Memory);
                        testing->setVisible(token.source != TokenSource::None);
                    });
    return new Card(padded(column({row({new Label(host.name(), Face::Strong),
                                        new Label(host.product(), Face::Body, Tone::Muted), spring()}),
                                   status, outcome, row({storing, forgetting, testing, removing, spring()}, 12)},
                                  4),
                           14, 10));
}

void ForgesPage::add()
{
    const ForgeHost host{m_address->text(), static_cast<ForgeKind>(m_kind->currentIndex()),
                         m_variable->text().trimmed()};
    change([host] { return saveHost(host).map([](const ForgeHost &) {}); },
           [this] {
               m_address->clear();
               m_variable->clear();
           });
}

void ForgesPage::askForToken(const ForgeHost &host)
{
    auto *sheet = new Sheet(this, Tr::tr("A token for %1").arg(host.name()), 480);
    QLineEdit *token = lineInput(Tr::tr("Token"));
    token->setEchoMode(QLineEdit::Password);
    const QString needs =
        host.kind == ForgeKind::GitHub
            ? Tr::tr("It needs to read contents, and for publishing to write pull requests and commit statuses.")
            : Tr::tr("It needs the scopes read_api and read_repository, and for publishing the scope api.");
    sheet->setBody(column({paragraph(needs, Face::Body, Tone::Muted), token}, 12));
    auto *store = new Button(Tr::tr("Store", "verb"), ButtonKind::Primary, [sheet] { sheet->accept(); });
    store->setDefault(true);
    append(sheet->buttons(), {new Button(Tr::tr("Cancel"), ButtonKind::Plain, [sheet] { sheet->reject(); }), store});
    connect(sheet, &QDialog::accepted, this, [=, this] {
        change([host, text = token->text()] { return storeToken(host, text).map([](const TokenStatus &) {}); });
    });
    token->setFocus();
    sheet->open();
}

void ForgesPage::change(const std::function<Result<void>()> &work, const std::function<void()> &then)
{
    m_errands.start([work](const Job &) { return work(); }, this,
                    [this, then](const Result<void> &done) {
                        if (!done)
                            return m_banner->showError(done.error());
                        m_banner->hide();
                        if (then)
                            then();
                        reload();
                    });
}

} // namespace gavel
