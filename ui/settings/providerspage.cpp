// SPDX-License-Identifier: MIT
#include "ui/settings/providerspage.h"

#include "model/tr.h"
#include "ui/settings/providerdialog.h"
#include "ui/settings/rolesview.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/sheet.h"
#include "ui/workbench/workbench.h"
#include "workflow/panels/panels.h"
#include "workflow/providers/keys.h"

#include <QGridLayout>

namespace gavel {
namespace {

QString priceText(const ProviderSettings &provider)
{
    if (!provider.prices)
        return Tr::tr("no prices set");
    return Tr::tr("$%1 in, $%2 out").arg(provider.prices->input).arg(provider.prices->output);
}

Pill presetPill(const ProviderPreset &preset)
{
    if (preset.settings.isAgentProgram())
        return preset.installedAt.isEmpty() ? Pill{Tr::tr("Not found"), Tone::Neutral, Mark::Dash}
                                            : Pill{Tr::tr("Installed"), Tone::Good, Mark::Check};
    return {preset.needsKey ? Tr::tr("Needs a key") : QString()};
}

QString whereIs(const ProviderPreset &preset)
{
    if (preset.settings.isApi())
        return destinationOf(preset.settings);
    if (!preset.settings.isAgentProgram())
        return Tr::tr("Any program that reads a request and prints a reply");
    return preset.installedAt.isEmpty() ? Tr::tr("%1 is not on the PATH").arg(wireName(preset.settings.kind))
                                        : preset.installedAt;
}

/// What keeps it from being used, or else where its key is. It may wait for the keychain.
Pill conditionOf(const ProviderSettings &provider)
{
    if (const Result<void> usable = checkUsable(provider); !usable)
        return {usable.error().text(), Tone::Warning};
    const KeyStatus key = keyStatus(provider);
    if (provider.kind == ProviderKind::Command && key.source == KeySource::None)
        return {};
    return {key.explanation, key.source == KeySource::Memory ? Tone::Warning : Tone::Muted};
}

} // namespace

void ProvidersPage::openOver(Workbench &bench, QWidget *parent, const std::function<void()> &closed)
{
    auto *sheet = new Sheet(parent, Tr::tr("Model providers"), 780);
    sheet->setBody(column({new ProvidersPage(bench)}));
    connect(sheet, &QDialog::finished, parent, closed);
    sheet->openWithCloseButton();
}

ProvidersPage::ProvidersPage(Workbench &bench)
    : m_bench(bench), m_banner(new Banner), m_body(note(Tr::tr("Reading the settings…")))
{
    QBoxLayout *tabs = row({}, 0);
    const auto addTab = [&](Section section, const QString &text) {
        m_tabs[section] = new Button(text, ButtonKind::Tab, [this, section] { showSection(section); });
        m_tabs[section]->setEnabled(false); // until the settings are read
        tabs->addWidget(m_tabs[section]);
    };
    addTab(Section::Providers, Tr::tr("Providers"));
    addTab(Section::Presets, Tr::tr("Add a provider"));
    addTab(Section::Roles, Tr::tr("Roles"));
    append(tabs, {spring()});
    tabs->setContentsMargins(0, 0, 0, 1);
    setLayout(column({new Strip(tabs, Tone::Background, Qt::BottomEdge), m_banner, m_body, spring()}, 12));
    learnSeats();
    bench.errands.inTurn([] { return std::pair(providerPresets(), loadProviders()); }, this,
                         [this](const auto &found) {
                             m_presets = found.first;
                             adopt(found.second);
                         });
}

void ProvidersPage::setBody(QBoxLayout *body)
{
    m_body = swapIn(m_body, boxed(body));
}

void ProvidersPage::learnSeats()
{
    m_seats = builtInRoles();
    if (m_bench.session.hasReview())
        m_bench.session.ask(&rolesOf, this,
                            [this](const Result<QStringList> &seats) { m_seats = seats.value_or(m_seats); });
}

void ProvidersPage::reload()
{
    m_bench.errands.inTurn(&loadProviders, this, [this](const Result<ProviderBook> &book) { adopt(book); });
}

void ProvidersPage::adopt(const Result<ProviderBook> &book)
{
    if (book) {
        m_book = *book;
        m_banner->hide();
    } else {
        m_banner->showError(book.error());
    }
    const bool any = !m_book.providers.isEmpty();
    m_tabs[Section::Providers]->setDetail(any ? QString::number(m_book.providers.size()) : QString());
    m_tabs[Section::Providers]->setEnabled(any);
    m_tabs[Section::Presets]->setEnabled(true);
    m_tabs[Section::Roles]->setEnabled(any);
    showSection(any ? Section::Providers : Section::Presets);
}

void ProvidersPage::showSection(Section section)
{
    m_tabs[section]->setChecked(true);
    switch (section) {
    case Section::Providers: setBody(providers()); break;
    case Section::Presets: setBody(presets()); break;
    case Section::Roles: setBody(roles()); break;
    }
}

QBoxLayout *ProvidersPage::providers()
{
    QBoxLayout *cards = column({});
    for (const ProviderSettings &provider : std::as_const(m_book.providers))
        append(cards, {providerCard(provider)});
    return cards;
}

QWidget *ProvidersPage::providerCard(const ProviderSettings &provider)
{
    const auto link = [&](const QString &text, const QString &spoken) {
        auto *button = new Button(text, ButtonKind::Link);
        button->setAccessibleName(spoken.arg(provider.name));
        return button;
    };
    Button *testing = link(Tr::tr("Test"), Tr::tr("Test %1"));
    Button *editing = link(Tr::tr("Edit…"), Tr::tr("Edit %1"));
    Button *removing = link(Tr::tr("Remove…"), Tr::tr("Remove %1"));
    Label *outcome = note({});
    outcome->hide();
    connect(testing, &Button::clicked, this, [=, this] { test(provider, testing, outcome); });
    connect(editing, &Button::clicked, this, [=, this] { edit(new ProviderDialog(m_bench.errands, this, provider)); });
    connect(removing, &Button::clicked, this, [this, name = provider.name] { confirmRemoval(name); });

    Label *key = note(Tr::tr("Checking…"));
    m_bench.errands.start([provider](const Job &) { return conditionOf(provider); }, key,
                          [key](const Pill &condition) {
                              key->setPlainText(condition.text);
                              key->setTone(condition.tone);
                              key->setVisible(!condition.text.isEmpty());
                          });
    const bool isDefault = m_book.roles.value(defaultRole.toString()) == provider.name;
    return new Card(padded(
        column({row({new Label(provider.name, Face::Strong), new Label(provider.model, Face::Body, Tone::Muted),
                     isDefault ? new PillLabel({Tr::tr("Default"), Tone::Accent}) : nullptr, spring(),
                     row({testing, editing, removing}, 12)}),
                note(dotted({Tr::tr("Sends to %1").arg(destinationOf(provider)), priceText(provider)})), key, outcome},
               4),
        14, 10));
}

QBoxLayout *ProvidersPage::presets()
{
    auto *grid = new QGridLayout;
    grid->setSpacing(8);
    for (int index = 0; index < m_presets.size(); ++index) {
        const ProviderPreset &preset = m_presets[index];
        auto *add = new Button(Tr::tr("Add…"), ButtonKind::Link,
                               [this, preset] { edit(new ProviderDialog(m_bench.errands, this, m_book, preset)); });
        add->setAccessibleName(Tr::tr("Add %1").arg(preset.title));
        const Pill pill = presetPill(preset);
        auto *card = new Card(padded(column({row({new Label(preset.title, Face::Strong),
                                                  pill.text.isEmpty() ? nullptr : new PillLabel(pill), spring(), add}),
                                             note(whereIs(preset)), spring()},
                                            3),
                                     12, 9));
        card->setToolTip(plainTip(preset.note));
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid->addWidget(card, index / 2, index % 2);
    }
    return column({paragraph(Tr::tr("A provider is a way to reach a model. No code leaves this machine until you run a "
                                    "panel, and Gavel first shows what it would send."),
                             Face::Body, Tone::Muted),
                   grid},
                  12);
}

QBoxLayout *ProvidersPage::roles()
{
    auto *view = new RolesView(m_book, m_seats);
    connect(view, &RolesView::assigned, this, [this](const QString &role, const QString &provider) {
        m_bench.errands.inTurn([role, provider] { return assignRole(role, provider); }, this,
                               [this](const Result<ProviderBook> &book) {
                                   if (book) {
                                       m_book = *book;
                                       m_banner->hide();
                                   } else {
                                       m_banner->showError(book.error());
                                       showSection(Section::Roles);
                                   }
                               });
    });
    return column({paragraph(Tr::tr("A seat takes its own provider, or else its panel's, or else the default. Seats on "
                                    "different vendors' models are less likely to share a blind spot."),
                             Face::Body, Tone::Muted),
                   view},
                  12);
}

void ProvidersPage::edit(QDialog *dialog)
{
    // Even a dialog that is cancelled may have stored or forgotten a key.
    connect(dialog, &QDialog::finished, this, [this](int result) {
        if (result == QDialog::Accepted || m_tabs[Section::Providers]->isChecked())
            reload();
    });
    dialog->open();
}

void ProvidersPage::test(const ProviderSettings &provider, Button *button, Label *outcome)
{
    button->setEnabled(false);
    outcome->setTone(Tone::Muted);
    outcome->setPlainText(Tr::tr("Testing…"));
    outcome->show();
    m_bench.errands.start([provider](const Job &job) { return testProvider(provider, job); }, outcome,
                          [button, outcome](const Result<QString> &result) {
                              button->setEnabled(true);
                              outcome->setTone(result ? Tone::Good : Tone::Bad);
                              outcome->setPlainText(result ? *result : result.error().text());
                          });
}

void ProvidersPage::confirmRemoval(const QString &name)
{
    auto *sheet = new Sheet(this, Tr::tr("Remove the provider %1?").arg(name), 460);
    sheet->setBody(column({paragraph(Tr::tr("Its key and its roles go with it. What it has reported stays."))}));
    append(sheet->buttons(), {new Button(Tr::tr("Cancel"), ButtonKind::Plain, [sheet] { sheet->reject(); }),
                              new Button(Tr::tr("Remove"), ButtonKind::Primary, [sheet] { sheet->accept(); })});
    connect(sheet, &QDialog::accepted, this, [this, name] {
        m_bench.errands.start([name](const Job &) { return removeProvider(name); }, this,
                              [this](const Result<ProviderBook> &book) { adopt(book); });
    });
    sheet->open();
}

} // namespace gavel
