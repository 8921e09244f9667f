// SPDX-License-Identifier: MIT
#include "ui/hub/hubsettings.h"

#include "model/tr.h"
#include "ui/hub/hublink.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/form.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"

#include <QLineEdit>
#include <QPointer>

namespace gavel {
namespace {

class HubSettings : public QWidget {
public:
    explicit HubSettings(HubLink &link)
        : m_link(link), m_url(lineInput(Tr::tr("URL"), u"postgresql://LOGIN@HOST/DATABASE"_s)),
          m_password(lineInput(Tr::tr("Password"), Tr::tr("Kept in the keychain"))),
          m_repository(lineInput(Tr::tr("Repository"))), m_state(paragraph({}, Face::Strong)), m_banner(new Banner),
          m_join(new Button({}, ButtonKind::Primary, [this] { join(); })),
          m_leave(new Button(Tr::tr("Leave the hub"), ButtonKind::Plain, [this] { leave(); }))
    {
        m_password->setEchoMode(QLineEdit::Password);
        auto *form = new Form;
        for (QLineEdit *field : {m_url, m_password, m_repository}) {
            form->add(field);
            connect(field, &QLineEdit::returnPressed, m_join, &Button::click);
        }
        m_fields = boxed(column({form,
                                 note(Tr::tr("Everyone must give the repository the same name. Another machine has to "
                                             "show a valid certificate; the URL takes sslrootcert and sslmode.")),
                                 row({m_join, m_leave, spring()})}));
        setLayout(column({m_state,
                          paragraph(Tr::tr("A hub is a PostgreSQL database through which a team shares its reviews as "
                                           "it works. Once this clone has joined, its reviews of committed work go "
                                           "there. Uncommitted work stays here until you share it."),
                                    Face::Body, Tone::Muted),
                          m_fields, m_banner, spring()},
                         12));
        connect(&link, &HubLink::changed, this, [this] { refresh(); });
        refresh();
        if (Session &session = link.bench().session; session.isOpen()) {
            session.ask(
                [](Workspace &workspace) { return Result<QString>(suggestedHubRepository(workspace)); }, this,
                [this](const Result<QString> &name) { m_repository->setPlaceholderText(name.value_or(QString())); });
        }
    }

private:
    void refresh()
    {
        const HubStatus &status = m_link.status();
        const Session &session = m_link.bench().session;
        if (m_link.isJoined() && m_url->text().isEmpty() && !m_url->hasFocus()) {
            m_url->setText(status.tie.url);
            m_url->setCursorPosition(0);
            m_repository->setText(status.tie.repository);
        }
        m_state->setPlainText(stateText(status, session));
        m_fields->setEnabled(session.isOpen() && !status.tie.fromEnvironment);
        m_join->setText(m_link.isJoined() ? Tr::tr("Join again") : Tr::tr("Join", "verb"));
        m_leave->setVisible(m_link.isJoined());
    }

    [[nodiscard]] QString stateText(const HubStatus &status, const Session &session) const
    {
        if (!session.isOpen())
            return Tr::tr("Open a repository to join a hub with it.");
        if (!m_link.isJoined())
            return Tr::tr("%1 has not joined a hub.").arg(session.location().name());
        if (status.tie.fromEnvironment)
            return Tr::tr("This hub comes from GAVEL_HUB_URL.");
        return Tr::tr("%1 has joined as %2, with the role %3.")
            .arg(session.location().name(), status.login, status.role ? label(*status.role) : Tr::tr("Unknown"));
    }

    /// Beside the session's worker, which must not wait for the network or a keyring.
    template <class Work, class Then>
    void inClone(const QString &activity, const Work &work, const Then &then)
    {
        m_banner->hide();
        m_join->setEnabled(false);
        Workbench &bench = m_link.bench();
        bench.errands.startShown(
            activity,
            [work, folder = bench.session.location().workTree](const Job &job) {
                return Workspace::open(folder, Channel::Window).and_then([&](const auto &workspace) {
                    return work(*workspace, job);
                });
            },
            &m_link,
            [link = &m_link, page = QPointer(this), then](const auto &result) {
                if (result)
                    link->restart();
                if (!page)
                    return;
                page->m_join->setEnabled(true);
                if (result)
                    then(*result);
                else
                    page->m_banner->showError(result.error());
            });
    }

    void join()
    {
        inClone(
            Tr::tr("Joining the hub"),
            [access = HubAccess{m_url->text(), m_password->text()}, name = m_repository->text()](
                Workspace &workspace, const Job &job) { return joinHub(workspace, access, name, job); },
            [this](const JoinedHub &joined) { showJoined(joined); });
    }

    void showJoined(const JoinedHub &joined)
    {
        m_url->setText(joined.tie.url); // without a password that was pasted with it
        m_url->setCursorPosition(0);
        m_password->clear();
        m_repository->setText(joined.tie.repository);
        QStringList notes;
        if (joined.lacksKeychain)
            notes << Tr::tr(
                "There is no keychain, so the password is held until Gavel exits. Set GAVEL_HUB_PASSWORD for later.");
        if (!joined.otherRepositories.isEmpty())
            notes << Tr::tr("The hub had nothing under that name. Its other repositories are: %1.")
                         .arg(joined.otherRepositories.join(u", "_s));
        if (!notes.isEmpty())
            m_banner->showMessage(Tr::tr("Joined"), notes.join(u' '), Tone::Warning);
    }

    void leave()
    {
        inClone(
            Tr::tr("Leaving the hub"),
            [](Workspace &workspace, const Job &) { return leaveHub(workspace).map([] { return true; }); },
            [](bool) {});
    }

    HubLink &m_link;
    QLineEdit *m_url;
    QLineEdit *m_password;
    QLineEdit *m_repository;
    Label *m_state;
    Banner *m_banner;
    Button *m_join;
    Button *m_leave;
    QWidget *m_fields = nullptr;
};

} // namespace

QWidget *hubSettingsPage(HubLink &link)
{
    return new HubSettings(link);
}

} // namespace gavel
