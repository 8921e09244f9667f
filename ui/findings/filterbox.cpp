// SPDX-License-Identifier: MIT
#include "ui/findings/filterbox.h"

#include "model/tr.h"
#include "ui/widgets/itempainting.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QPainter>
#include <QStringListModel>
#include <QStyledItemDelegate>

namespace gavel {
namespace {

class ChoiceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {QStyledItemDelegate::sizeHint(option, index).width(), lineHeight(Face::Body) + 10};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        paintItemGround(*painter, option.rect, option);
        paintText(*painter, option.rect.adjusted(8, 0, -8, 0), index.data().toString(), Face::Body, Tone::Text,
                  Qt::AlignLeft, Qt::ElideMiddle);
    }
};

} // namespace

FilterBox::FilterBox(std::function<FilterCompletion(const QString &)> complete)
    : m_complete(std::move(complete)), m_choices(new QStringListModel(this)),
      m_completer(new QCompleter(m_choices, this))
{
    setObjectName(u"findings-filter"_s);
    setAccessibleName(Tr::tr("Filter"));
    setPlaceholderText(Tr::tr("Filter, e.g. %1").arg(u"is:new"_s));
    setToolTip(Tr::tr("Words, or terms such as %1. A minus sign turns a term around, and a comma means either. The "
                      "Down key offers what can follow.")
                   .arg(u"severity:major reviewer:ruff is:new path:src/"_s));
    m_completer->setWidget(this);
    m_completer->setMaxVisibleItems(10);
    m_completer->popup()->setItemDelegate(new ChoiceDelegate(this));
    m_completer->popup()->setAccessibleName(Tr::tr("Completions"));
    connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this, &FilterBox::take);
    connect(this, &QLineEdit::textEdited, this, [this] { offer(false); });
}

bool FilterBox::event(QEvent *event)
{
    if (event->type() == QEvent::KeyPress && takeKey(static_cast<QKeyEvent *>(event)->key())) {
        event->accept();
        return true;
    }
    return QLineEdit::event(event);
}

bool FilterBox::takeKey(int key)
{
    QAbstractItemView *popup = m_completer->popup();
    const bool offering = popup->isVisible();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const int chosen = offering ? popup->currentIndex().row() : -1;
    if (offering && (key == Qt::Key_Tab || (enter && chosen >= 0))) {
        take(m_choices->stringList().value(std::max(chosen, 0)));
    } else if (offering && key == Qt::Key_Escape) {
        popup->hide();
    } else if (enter || key == Qt::Key_Escape) {
        popup->hide();
        if (enter)
            emit returnPressed();
        else
            clear();
        emit left();
    } else if (!offering && key == Qt::Key_Down) {
        offer(true);
    } else {
        return false;
    }
    return true;
}

void FilterBox::offer(bool asked)
{
    const QString typed = text().left(cursorPosition());
    const FilterCompletion completion = m_complete(typed);
    const bool betweenTerms = typed.isEmpty() || typed.back().isSpace();
    const bool atEndOfTerm = typed.size() == text().size() || text().at(typed.size()).isSpace();
    if (completion.choices.isEmpty() || !atEndOfTerm || (betweenTerms && !asked))
        return m_completer->popup()->hide();
    m_start = static_cast<int>(completion.start);
    m_choices->setStringList(completion.choices);
    m_completer->complete();
}

void FilterBox::take(const QString &choice)
{
    m_completer->popup()->hide();
    const bool goesOn = choice.endsWith(u':') || choice.endsWith(u'/');
    setSelection(m_start, cursorPosition() - m_start);
    insert(goesOn ? choice : choice + u' ');
}

} // namespace gavel
