// SPDX-License-Identifier: MIT
#include "ui/diff/diffbar.h"

#include "model/tr.h"
#include "ui/diff/diffcontrols.h"
#include "ui/diff/diffview.h"
#include "ui/diff/diffwords.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QAction>
#include <QActionGroup>
#include <QBoxLayout>
#include <QCheckBox>
#include <QMenu>
#include <QPainter>

namespace gavel {
namespace {

using Choice = DiffControls::Choice;

/// A path keeps its end, which says most.
class PathLabel : public Label {
public:
    PathLabel() : Label({}, Face::Strong) {}

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        paintText(painter, rect(), text(), Face::Strong, Tone::Text, Qt::AlignLeft, Qt::ElideLeft);
    }
};

void setIfOther(Label *label, const QString &text)
{
    if (label->text() != visibleText(text))
        label->setPlainText(text);
}

} // namespace

DiffBar::DiffBar(DiffView *view, DiffControls &controls)
    : m_view(view), m_controls(controls), m_tree(new Button({}, ButtonKind::Quiet)), m_name(new PathLabel),
      m_added(new Label({}, Face::Body, Tone::Good)), m_removed(new Label({}, Face::Body, Tone::Bad)),
      m_remark(new PillLabel), m_reviewed(new QCheckBox(Tr::tr("Reviewed", "of a file"))),
      m_style(new Button({}, ButtonKind::Plain, [this] { openMenu(); }))
{
    m_tree->setGlyph(Icon::Sidebar);
    m_tree->setCheckable(true);
    m_tree->setAccessibleName(Tr::tr("File tree"));
    m_name->setAccessibleDescription(Tr::tr("Shown file"));
    m_style->setAccessibleDescription(Tr::tr("How the diff is shown"));
    for (Label *count : {m_added, m_removed})
        count->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    setLayout(column({paneBar(row({m_tree, m_name, m_added, m_removed, m_remark, spring(), m_reviewed, m_style}))}, 0));

    connect(m_tree, &Button::clicked, this, [this](bool on) { m_controls.set(Choice::FileTree, on); });
    connect(m_reviewed, &QCheckBox::clicked, this, [this](bool on) {
        if (const int file = m_view->shownFile(); file >= 0)
            emit reviewedChosen({m_view->rows().file(file).path()}, on);
    });
    connect(view, &DiffView::moved, this, &DiffBar::showFile);
    connect(&controls, &DiffControls::changed, this, &DiffBar::showChoices);
    showChoices();
    showFile();
}

void DiffBar::showFile()
{
    const DiffLayout &rows = m_view->rows();
    const int index = m_view->shownFile();
    const FileLayout *file = index >= 0 ? &rows.file(index) : nullptr;
    setIfOther(m_name, file ? fileTitle(file->path()) : QString());
    setIfOther(m_added, addedText(file ? file->added : 0));
    setIfOther(m_removed, removedText(file ? file->removed : 0));

    const DiffInput &input = m_view->document().input();
    Pill remark = file ? input.labels.files.value(file->path()) : Pill();
    if (file && !file->entry.inChange && !file->path().isEmpty())
        remark = {Tr::tr("Outside the change")};
    if (m_remark->text() != remark.text)
        m_remark->setPill(remark);
    m_remark->setVisible(!remark.text.isEmpty());

    const bool inChange = file && file->entry.inChange;
    m_reviewed->setVisible(inChange && m_view->openCard());
    m_reviewed->setChecked(inChange && input.reviewed.contains(file->path()));
    const int count = rows.changedFileCount();
    const QString position = inChange ? u"%1/%2"_s.arg(index + 1).arg(count) : QString::number(count);
    const QString progress = m_view->openCard()
                                 ? Tr::tr("%1 of %n file(s) reviewed", nullptr, count).arg(input.reviewed.size())
                                 : Tr::tr("%n changed file(s)", nullptr, count);
    if (m_tree->text() != position)
        m_tree->setText(position);
    if (m_tree->accessibleDescription() != progress) {
        m_tree->setAccessibleDescription(progress);
        m_tree->setToolTip(dotted({Tr::tr("File tree"), progress}));
    }
}

void DiffBar::showChoices()
{
    m_tree->setChecked(m_controls.isOn(Choice::FileTree));
    const QString style = m_controls.isOn(Choice::Split) ? Tr::tr("Split", "kind of diff") : Tr::tr("Unified");
    m_style->setText(style + u" ▾"_s);
    // What is ignored must not be forgotten.
    const bool ignores = m_controls.isOn(Choice::IgnoreWhitespace);
    m_style->setGlyph(ignores ? std::optional(Icon::Whitespace) : std::nullopt);
    m_style->setToolTip(ignores ? Tr::tr("Whitespace is being ignored.") : QString());
}

void DiffBar::openMenu()
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setAccessibleName(m_style->accessibleDescription());
    auto *styles = new QActionGroup(menu);
    const QAction *flip = m_controls.action(u"view.split"_s);
    for (const bool split : {false, true}) {
        const bool isOn = m_controls.isOn(Choice::Split) == split;
        const QString name = split ? Tr::tr("Split", "kind of diff") : Tr::tr("Unified");
        QAction *style =
            menu->addAction(isOn || !flip ? name : name + u'\t' + flip->shortcut().toString(QKeySequence::NativeText),
                            this, [this, split] { m_controls.set(Choice::Split, split); });
        style->setCheckable(true);
        style->setChecked(isOn);
        styles->addAction(style);
    }
    for (const QStringList &section :
         {QStringList{u"view.whitespace"_s, u"view.wrap"_s, u"view.file-tree"_s, u"view.wide"_s},
          QStringList{u"view.whole-file"_s, u"view.fold-file"_s},
          QStringList{u"view.find"_s, u"go.file"_s, u"finding.add"_s}}) {
        menu->addSeparator();
        for (const QString &id : section) {
            if (QAction *action = m_controls.action(id); action && action->isEnabled())
                menu->addAction(action);
        }
    }
    menu->popup(m_style->mapToGlobal(QPoint(m_style->width() - menu->sizeHint().width(), m_style->height() + 2)));
}

} // namespace gavel
