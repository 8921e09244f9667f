// SPDX-License-Identifier: MIT
#include "ui/diff/diffpane.h"

#include "model/tr.h"
#include "ui/diff/diffbar.h"
#include "ui/diff/diffcontrols.h"
#include "ui/diff/diffwords.h"
#include "ui/diff/filetree.h"
#include "ui/diff/findbar.h"
#include "ui/session/remembered.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/picker.h"
#include "ui/widgets/stateview.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QSplitter>
#include <QStackedLayout>

namespace gavel {

DiffPane::DiffPane(CodeStore &store)
    : m_controls(&store.controls()), m_view(new DiffView(store.highlighter())), m_tree(new FileTree(m_view)),
      m_find(new FindBar(m_view)), m_message(new ScrollPane), m_stack(new QStackedLayout(this))
{
    auto *bar = new DiffBar(m_view, *m_controls);
    QSplitter *sides = panes({{m_tree, 250}, {boxed(column({{m_view, 1}, m_find}, 0)), 520}});
    sides->setStretchFactor(1, 1); // more room is for the code
    QWidget *content = boxed(column({bar, {rememberSizes(sides, u"diff"_s), 1}}, 0));
    content->setFocusProxy(m_view);
    m_state = new StateView(content);
    m_stack->addWidget(m_state);
    m_stack->addWidget(m_message);

    connect(bar, &DiffBar::reviewedChosen, this, &DiffPane::reviewedChosen);
    connect(m_tree, &FileTree::reviewedChosen, this, &DiffPane::reviewedChosen);
    connect(m_view, &DiffView::reviewedToggled, this, [this](const QString &path) {
        emit reviewedChosen({path}, !m_view->document().input().reviewed.contains(path));
    });
    connect(m_view, &DiffView::findingWanted, this, [this] {
        if (QAction *add = m_controls->action(u"finding.add"_s))
            add->trigger();
    });
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &DiffView::customContextMenuRequested, this, &DiffPane::openContextMenu);
    connect(&m_view->document(), &DiffDocument::changed, this, &DiffPane::showState);
    connect(&m_view->document(), &DiffDocument::failed, this,
            [this](const Error &error) { m_state->showFailed(error, [this] { m_view->document().retry(); }); });
    connect(m_controls, &DiffControls::changed, this, &DiffPane::takeUpChoices);
    takeUpChoices();
}

void DiffPane::showFiles(const CodeRequest &request)
{
    m_stack->setCurrentWidget(m_state);
    m_view->document().show(request);
}

void DiffPane::showMessage(QBoxLayout *message)
{
    m_message->setContent(message);
    m_stack->setCurrentWidget(m_message);
    m_view->forget();
}

bool DiffPane::showsCode() const
{
    return m_view->rowCount() > 0;
}

void DiffPane::showState()
{
    if (showsCode())
        m_state->showContent();
    else if (m_view->document().isLaidOut())
        m_state->showEmpty(Tr::tr("No file is changed"));
    else
        m_state->showLoading(Tr::tr("Reading the code…"));
    if (std::exchange(m_showedCode, showsCode()) != showsCode())
        m_controls->noteState(this);
}

void DiffPane::takeUpChoices()
{
    using Choice = DiffControls::Choice;
    m_view->document().setStyle(m_controls->isOn(Choice::Split), m_controls->isOn(Choice::IgnoreWhitespace));
    m_view->setWrapped(m_controls->isOn(Choice::Wrap));
    const bool showsTree = m_controls->isOn(Choice::FileTree);
    if (!showsTree && m_tree->hasFocus())
        m_view->setFocus();
    m_tree->setVisible(showsTree);
}

void DiffPane::focusFileTree()
{
    m_tree->setFocus(Qt::ShortcutFocusReason);
}

void DiffPane::pickFile()
{
    const DiffLayout &rows = m_view->rows();
    QList<PickerEntry> entries;
    for (int index = 0; index < rows.fileCount(); ++index) {
        const FileLayout &file = rows.file(index);
        const int count = static_cast<int>(file.entry.cards.size());
        entries.append({fileTitle(file.path()),
                        dotted({file.entry.reviewed ? Tr::tr("Reviewed", "of a file") : QString(),
                                count > 0 ? Tr::tr("%n finding(s)", nullptr, count) : QString(),
                                (addedText(file.added) + u' ' + removedText(file.removed)).trimmed()}),
                        [this, path = file.path()] { m_view->reveal({.path = path}); }});
    }
    (new Picker(this, Tr::tr("Go to a file"), entries))->open();
}

void DiffPane::openContextMenu(const QPoint &point)
{
    if (!showsCode())
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::optional<Anchor> lines = m_view->selection().lines(m_view->rows());
    menu->addAction(Tr::tr("Copy", "verb"), m_view, &DiffView::copy)->setEnabled(lines.has_value());
    const QString place = lines ? linesText(*lines) : m_view->rows().file(m_view->currentFile()).path();
    menu->addAction(lines ? Tr::tr("Copy the path and line") : Tr::tr("Copy the path"), this,
                    [place] { QGuiApplication::clipboard()->setText(place); });
    menu->addSeparator();
    for (const QString &id :
         {u"finding.add"_s, u"finding.edit"_s, u"view.reviewed"_s, u"view.whole-file"_s, u"view.fold-file"_s}) {
        if (QAction *action = m_controls->action(id); action && action->isEnabled())
            menu->addAction(action);
    }
    menu->popup(m_view->viewport()->mapToGlobal(point));
}

void DiffPane::showEvent(QShowEvent *)
{
    if (window()->parentWidget())
        addActions(m_controls->ownActions());
    m_controls->noteState(this);
}

void DiffPane::hideEvent(QHideEvent *)
{
    // The window's pages outlive its workbench.
    if (m_controls)
        m_controls->noteState(this);
}

} // namespace gavel
