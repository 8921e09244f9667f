// SPDX-License-Identifier: MIT
#include "ui/diff/diffcontrols.h"

#include "model/tr.h"
#include "ui/diff/diffpane.h"
#include "ui/diff/diffview.h"
#include "ui/diff/findbar.h"
#include "ui/session/actions.h"
#include "ui/session/remembered.h"

#include <QAction>

namespace gavel {
namespace {

using Choice = DiffControls::Choice;

Remembered<bool> memoryOf(Choice choice)
{
    static const std::array keys{u"diff/split"_s, u"diff/ignore-whitespace"_s, u"diff/file-tree"_s, u"diff/wrap"_s};
    return Remembered<bool>(keys[static_cast<size_t>(choice)], choice == Choice::Wrap);
}

} // namespace

DiffControls::DiffControls()
{
    for (const Choice choice : {Choice::Split, Choice::IgnoreWhitespace, Choice::FileTree, Choice::Wrap})
        m_on[static_cast<size_t>(choice)] = memoryOf(choice).get();
}

void DiffControls::addActions(Actions &actions)
{
    m_actions = &actions;
    using Command = std::function<void(DiffPane &)>;
    const auto add = [&](const QString &id, const QString &text, const QKeySequence &keys, const Command &run,
                         const std::function<bool()> &checked = {}) {
        actions.add({.id = id,
                     .group = id.startsWith(u"go."_s) ? ActionGroup::Go : ActionGroup::View,
                     .text = text,
                     .keys = keys,
                     .run =
                         [this, run] {
                             if (DiffPane *pane = front())
                                 run(*pane);
                         },
                     .available = [this] { return front() != nullptr; },
                     .checked = checked});
        m_own.append(actions[id]);
    };
    const auto addSwitch = [&](const QString &id, const QString &text, const QKeySequence &keys, Choice choice) {
        const auto flip = [this, choice](DiffPane &pane) {
            set(choice, !isOn(choice));
            if (choice == Choice::FileTree && isOn(choice))
                pane.focusFileTree();
        };
        add(id, text, keys, flip, [this, choice] { return isOn(choice); });
    };
    add(u"go.next-hunk"_s, Tr::tr("Next change"), Qt::Key_N, [](DiffPane &pane) { pane.view()->stepHunk(1); });
    add(u"go.previous-hunk"_s, Tr::tr("Previous change"), Qt::Key_P, [](DiffPane &pane) { pane.view()->stepHunk(-1); });
    add(u"go.next-file"_s, Tr::tr("Next file"), Qt::Key_BracketRight, [](DiffPane &pane) { pane.view()->stepFile(1); });
    add(u"go.previous-file"_s, Tr::tr("Previous file"), Qt::Key_BracketLeft,
        [](DiffPane &pane) { pane.view()->stepFile(-1); });
    add(u"go.file"_s, Tr::tr("Go to a file…"), Qt::Key_T, &DiffPane::pickFile);
    add(u"view.find"_s, Tr::tr("Find in the change"), Qt::CTRL | Qt::Key_F,
        [](DiffPane &pane) { pane.findBar()->open(); });
    add(u"go.next-match"_s, Tr::tr("Next match"), Qt::Key_F3, [](DiffPane &pane) { pane.findBar()->step(1); });
    add(u"go.previous-match"_s, Tr::tr("Previous match"), Qt::SHIFT | Qt::Key_F3,
        [](DiffPane &pane) { pane.findBar()->step(-1); });
    addSwitch(u"view.split"_s, Tr::tr("Split diff"), Qt::Key_M, Choice::Split);
    addSwitch(u"view.whitespace"_s, Tr::tr("Ignore whitespace"), Qt::SHIFT | Qt::Key_W, Choice::IgnoreWhitespace);
    addSwitch(u"view.wrap"_s, Tr::tr("Wrap long lines"), Qt::ALT | Qt::Key_Z, Choice::Wrap);
    addSwitch(u"view.file-tree"_s, Tr::tr("File tree"), Qt::SHIFT | Qt::Key_T, Choice::FileTree);
    add(u"view.fold-file"_s, Tr::tr("Fold or unfold the file"), Qt::Key_Z,
        [](DiffPane &pane) { pane.view()->toggleFolded(pane.view()->currentFile()); });
    add(u"view.whole-file"_s, Tr::tr("Show or hide the file's unchanged lines"), Qt::SHIFT | Qt::Key_Z,
        [](DiffPane &pane) { pane.view()->toggleWholeFile(pane.view()->currentFile()); });
}

QAction *DiffControls::action(const QString &id) const
{
    return m_actions ? m_actions->find(id) : nullptr;
}

void DiffControls::set(Choice choice, bool on)
{
    m_on[static_cast<size_t>(choice)] = on;
    memoryOf(choice).set(on);
    emit changed();
    if (m_actions)
        m_actions->refresh();
}

void DiffControls::noteState(DiffPane *pane)
{
    m_panes.removeIf([](const QPointer<DiffPane> &known) { return !known || !known->isVisible(); });
    if (pane->isVisible() && !m_panes.contains(pane))
        m_panes.append(pane);
    // Later, because pages are also hidden while the window is built or destroyed.
    if (m_actions)
        QMetaObject::invokeMethod(m_actions, [actions = m_actions.get()] { actions->refresh(); }, Qt::QueuedConnection);
}

DiffPane *DiffControls::front() const
{
    DiffPane *pane = m_panes.isEmpty() ? nullptr : m_panes.constLast().get();
    return pane && pane->isVisible() && pane->showsCode() ? pane : nullptr;
}

} // namespace gavel
