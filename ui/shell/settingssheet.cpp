// SPDX-License-Identifier: MIT
#include "ui/shell/settingssheet.h"

#include "model/tr.h"
#include "ui/session/preferences.h"
#include "ui/shell/keyspage.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/form.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"
#include "workflow/language.h"

#include <QComboBox>
#include <QShortcut>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace gavel {
namespace {

void chooseAppearance(Appearance appearance)
{
    preferences::setAppearance(appearance);
    Theme::instance().setAppearance(appearance);
}

QList<std::pair<Appearance, QString>> appearances()
{
    return {{Appearance::System, Tr::tr("System theme")},
            {Appearance::Light, Tr::tr("Light theme")},
            {Appearance::Dark, Tr::tr("Dark theme")}};
}

QComboBox *themeChoice()
{
    QComboBox *choice = choiceInput(Tr::tr("Theme"));
    for (const auto &[appearance, text] : appearances())
        choice->addItem(text, wireName(appearance));
    choice->setCurrentIndex(choice->findData(wireName(preferences::appearance())));
    QObject::connect(choice, &QComboBox::currentIndexChanged, choice,
                     [](int index) { chooseAppearance(appearances()[index].first); });
    return choice;
}

QComboBox *languageChoice(Errands &errands, Banner *banner)
{
    QComboBox *choice = choiceInput(Tr::tr("Language"));
    choice->addItem(Tr::tr("The system's language"), QString());
    for (const Language &language : languages())
        choice->addItem(language.label(), language.code);
    choice->setCurrentIndex(std::max(choice->findData(languageSetting()), 0));
    QObject::connect(choice, &QComboBox::currentIndexChanged, choice, [&errands, choice, banner] {
        errands.inTurn([code = choice->currentData().toString()] { return setLanguageSetting(code); }, banner,
                       [banner](const Result<void> &saved) {
                           if (saved)
                               banner->showMessage(Tr::tr("The language changes when Gavel next starts."), {});
                           else
                               banner->showError(saved.error());
                       });
    });
    return choice;
}

QWidget *generalPage(Errands &errands)
{
    auto *banner = new Banner;
    auto *form = new Form;
    QComboBox *theme = themeChoice();
    form->add(theme);
    form->add(languageChoice(errands, banner));
    QWidget *page = boxed(column(
        {form, note(Tr::tr("The language is the command line's too. The ledger, JSON and SARIF stay in English.")),
         banner, spring()},
        12));
    page->setFocusProxy(theme);
    return page;
}

} // namespace

SettingsSheet::SettingsSheet(Workbench &bench, QWidget *parent, const QString &page)
    : Sheet(parent, Tr::tr("Settings"), 860), m_stack(new QStackedWidget)
{
    const QStringList first{u"general"_s, u"keys"_s, u"editor"_s, u"providers"_s};
    QList<SettingsPage> pages = bench.fittings.settingsPages;
    std::ranges::stable_sort(pages, std::less(), [&first](const SettingsPage &each) {
        return first.contains(each.id) ? first.indexOf(each.id) : first.size();
    });

    QBoxLayout *tabs = row({}, 0);
    for (const SettingsPage &each : std::as_const(pages)) {
        m_tabs.append({each, new Button(each.title, ButtonKind::Tab, [this, id = each.id] { showPage(id); })});
        tabs->addWidget(m_tabs.last().button);
    }
    append(tabs, {spring()});
    tabs->setContentsMargins(8, 0, 8, 1);
    addHeader(new Strip(tabs, Tone::Background, Qt::BottomEdge));
    fillWith(m_stack);
    buttons()->insertWidget(0, new Label(Tr::tr("Changes are saved as you make them."), Face::Small, Tone::Muted));
    append(buttons(), {new Button(Tr::tr("Close"), ButtonKind::Plain, [this] { reject(); })});
    // As shortcuts, because a drop-down list or a text field would take the key for itself.
    const auto turnBy = [this](QKeyCombination key, qsizetype step) {
        connect(new QShortcut(QKeySequence(key), this), &QShortcut::activated, this,
                [this, step] { showPage(m_tabs[(m_current + step) % m_tabs.size()].page.id); });
    };
    turnBy(Qt::CTRL | Qt::Key_Tab, 1);
    turnBy(Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, m_tabs.size() - 1);
    showPage(page);
}

void SettingsSheet::showPage(const QString &id)
{
    const auto found = std::ranges::find(m_tabs, id, [](const Tab &tab) { return tab.page.id; });
    m_current = found == m_tabs.end() ? 0 : found - m_tabs.begin();
    Tab &tab = m_tabs[m_current];
    if (!tab.content) {
        QWidget *made = tab.page.make();
        auto *pane = new ScrollPane;
        pane->setContent(padded(column({{made, 1}}), 20, 16));
        pane->setFocusPolicy(Qt::NoFocus);
        m_stack->addWidget(pane);
        tab.content = made;
        tab.pane = pane;
    }
    const bool isAmongTabs = std::ranges::any_of(m_tabs, [](const Tab &each) { return each.button->hasFocus(); });
    tab.button->setChecked(true);
    m_stack->setCurrentWidget(tab.pane);
    (tab.content->focusProxy() && !isAmongTabs ? tab.content : tab.button)->setFocus();
}

void addSettings(Workbench &bench, QWidget *window)
{
    bench.fittings.settingsPages.append(
        {u"general"_s, Tr::tr("General"), [&bench] { return generalPage(bench.errands); }});
    bench.fittings.settingsPages.append({u"keys"_s, Tr::tr("Keys"), [&bench] { return new KeysPage(bench.actions); }});
    QObject::connect(&bench, &Workbench::settingsWanted, window, [&bench, window](const QString &page) {
        for (SettingsSheet *sheet : window->findChildren<SettingsSheet *>()) {
            if (sheet->isVisible())
                return sheet->showPage(page);
        }
        (new SettingsSheet(bench, window, page))->open();
    });

    bench.actions.add({u"view.settings"_s, ActionGroup::View, Tr::tr("Settings…"), Qt::CTRL | Qt::Key_Comma,
                       [&bench] { emit bench.settingsWanted({}); }});
    bench.actions.add({u"view.keys"_s, ActionGroup::View, Tr::tr("Change the keys…"), {}, [&bench] {
                           emit bench.settingsWanted(u"keys"_s);
                       }});
    for (const auto &[appearance, text] : appearances())
        bench.actions.add({.id = u"view.theme-"_s + wireName(appearance),
                           .group = ActionGroup::View,
                           .text = text,
                           .run = [chosen = appearance] { chooseAppearance(chosen); },
                           .checked = [chosen = appearance] { return Theme::instance().appearance() == chosen; }});
}

} // namespace gavel
