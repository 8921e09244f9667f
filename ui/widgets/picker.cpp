// SPDX-License-Identifier: MIT
#include "ui/widgets/picker.h"

#include "model/text.h"
#include "model/tr.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTimer>

namespace gavel {
namespace {

constexpr int mostShown = 200;
constexpr int entryRole = Qt::UserRole;

class EntryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {0, controlHeight()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        if (option.state.testFlag(QStyle::State_Selected))
            paintBox(*painter, option.rect, colour(Tone::Selection), colour(Tone::Selection));
        const QRect line = option.rect.adjusted(10, 0, -10, 0);
        const int taken = paintText(*painter, line.adjusted(line.width() / 2, 0, 0, 0),
                                    index.data(Qt::AccessibleDescriptionRole).toString(), Face::Small, Tone::Muted,
                                    Qt::AlignRight, Qt::ElideLeft);
        paintText(*painter, line.adjusted(0, 0, -taken - 12, 0), index.data().toString(), Face::Body, Tone::Text,
                  Qt::AlignLeft, Qt::ElideMiddle);
    }
};

} // namespace

Picker::Picker(QWidget *parent, const QString &prompt, QList<PickerEntry> entries)
    : QDialog(parent->window(), Qt::Dialog | Qt::FramelessWindowHint), m_entries(std::move(entries)),
      m_input(lineInput(prompt, prompt)), m_list(new QListWidget), m_footer(new Label({}, Face::Small, Tone::Muted))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(prompt);
    m_list->setAccessibleName(Tr::tr("Matches"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setItemDelegate(new EntryDelegate(m_list));
    m_footer->setContentsMargins(10, 0, 10, 0);
    setLayout(padded(column({m_input, m_list, m_footer}), 10, 10));
    resize(620, 420);
    move(parentWidget()->mapToGlobal(QPoint((parentWidget()->width() - width()) / 2, 72)));
    connect(m_input, &QLineEdit::textChanged, this, &Picker::narrow);
    connect(m_input, &QLineEdit::returnPressed, this, &Picker::runCurrent);
    connect(m_list, &QListWidget::clicked, this, &Picker::runCurrent);
    narrow();
}

void Picker::narrow()
{
    const QStringList words = m_input->text().split(u' ', Qt::SkipEmptyParts);
    m_list->clear();
    int matches = 0;
    for (int index = 0; index < m_entries.size(); ++index) {
        const PickerEntry &entry = m_entries[index];
        const bool fits = std::ranges::all_of(words, [&](const QString &word) {
            return entry.text.contains(word, Qt::CaseInsensitive) || entry.hint.contains(word, Qt::CaseInsensitive);
        });
        if (!fits || ++matches > mostShown)
            continue;
        auto *item = new QListWidgetItem(visibleText(entry.text), m_list);
        item->setData(Qt::AccessibleDescriptionRole, visibleText(entry.hint));
        item->setData(entryRole, index);
    }
    m_list->setCurrentRow(0);
    if (matches > mostShown)
        m_footer->setPlainText(Tr::tr("%n more match(es). Keep typing to narrow them.", nullptr, matches - mostShown));
    else
        m_footer->setPlainText(matches == 0 ? Tr::tr("Nothing matches.") : Tr::tr("Enter chooses. Esc closes."));
}

void Picker::runCurrent()
{
    if (const QListWidgetItem *item = m_list->currentItem()) {
        const std::function<void()> run = m_entries[item->data(entryRole).toInt()].run;
        accept();
        run();
    }
}

void Picker::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Down || key == Qt::Key_Up)
        m_list->setCurrentRow(
            std::max(0, std::min(m_list->currentRow() + (key == Qt::Key_Down ? 1 : -1), m_list->count() - 1)));
    else
        QDialog::keyPressEvent(event);
}

void Picker::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBox(painter, rect(), colour(Tone::Background), colour(Tone::Muted), 0);
}

void Picker::changeEvent(QEvent *event)
{
    // With no frame there is no close button, so it goes when the user turns elsewhere. It looks later, because
    // closing deactivates it too, and a second close inside the first leaves the window behind it blocked.
    if (event->type() == QEvent::ActivationChange) {
        QTimer::singleShot(0, this, [this] {
            if (isVisible() && !isActiveWindow())
                reject();
        });
    }
    QDialog::changeEvent(event);
}

} // namespace gavel
