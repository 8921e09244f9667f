// SPDX-License-Identifier: MIT
#include "ui/widgets/picker.h"

#include "model/text.h"
#include "model/tr.h"
#include "ui/theme/painting.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPointer>
#include <QStyledItemDelegate>
#include <QTimer>

namespace gavel {
namespace {

QString hintOf(const PickerEntry &entry)
{
    return visibleText(entry.available ? entry.hint : dotted({Tr::tr("not available now"), entry.hint}));
}

class MatchDelegate : public QStyledItemDelegate {
public:
    MatchDelegate(const QList<PickerMatch> &matches, QObject *parent) : QStyledItemDelegate(parent), m_matches(matches)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {0, controlHeight()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const PickerMatch &match = m_matches[index.row()];
        if (option.state.testFlag(QStyle::State_Selected)) {
            paintBox(*painter, option.rect, colour(Tone::Selection), colour(Tone::Selection));
            painter->fillRect(option.rect.x(), option.rect.y() + 6, 2, option.rect.height() - 12, colour(Tone::Accent));
        }
        const QRect line = option.rect.adjusted(10, 0, -10, 0);
        const int taken = paintText(*painter, line.adjusted(line.width() * 3 / 5, 0, 0, 0), hintOf(match.entry),
                                    Face::Small, Tone::Muted, Qt::AlignRight, Qt::ElideLeft);
        paintMatch(*painter, line.adjusted(0, 0, -taken - 12, 0), index.data().toString(), match);
    }

private:
    /// The letters that matched are bold. A text with no room loses its start if that brings them into view.
    static void paintMatch(QPainter &painter, QRect rest, const QString &text, const PickerMatch &match)
    {
        const Tone tone = match.entry.available ? Tone::Text : Tone::Muted;
        const QList<int> &bold = match.fit.letters;
        qsizetype from = 0;
        if (!bold.isEmpty()) {
            const auto [first, last] = std::ranges::minmax(bold);
            const qsizetype end = std::min<qsizetype>(text.size(), last + 16);
            while (from < first && textWidth(text.mid(from, end - from), Face::Strong) > rest.width())
                from = std::min<qsizetype>(first, from + std::max<qsizetype>(4, end - from - 200));
        }
        if (from > 0)
            rest.setLeft(rest.left() + paintText(painter, rest, QString(u'…'), Face::Body, tone));
        while (from < text.size()) {
            qsizetype to = from + 1;
            while (to < text.size() && bold.contains(to) == bold.contains(from))
                ++to;
            const QString run = text.mid(from, to - from);
            const Face face = bold.contains(from) ? Face::Strong : Face::Body;
            paintText(painter, rest, run, face, tone);
            rest.setLeft(rest.left() + QFontMetrics(fontFor(face)).horizontalAdvance(run));
            from = rest.width() > 0 ? to : text.size();
        }
    }

    const QList<PickerMatch> &m_matches;
};

PickerMatches matchesAmong(const QList<PickerEntry> &entries, const FuzzyQuery &query)
{
    QList<PickerMatch> matches;
    for (const PickerEntry &entry : entries) {
        if (const std::optional<FuzzyMatch> fit = query.match(visibleText(entry.text), entry.hint))
            matches.append({entry, *fit});
    }
    // Of equal matches the shortest is the closest. With no query, the order given stands.
    std::ranges::stable_sort(matches, std::greater(), [&query](const PickerMatch &match) {
        return std::tuple(match.fit.exact, match.entry.available, match.fit.score,
                          query.isEmpty() ? 0 : -match.entry.text.size());
    });
    return {matches.mid(0, Picker::mostShown), matches.size()};
}

/// Whether no search could find a better one.
bool isSure(const PickerMatch &match)
{
    return match.fit.exact && match.entry.available;
}

} // namespace

Picker::Picker(QWidget *parent, const QString &prompt, QList<PickerEntry> entries)
    : QDialog(parent->window(), Qt::Dialog | Qt::FramelessWindowHint), m_entries(std::move(entries)),
      m_advice(Tr::tr("Enter chooses. Esc closes.")), m_input(lineInput(prompt, prompt)), m_list(new QListWidget),
      m_footer(new Label({}, Face::Small, Tone::Muted))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(prompt);
    m_list->setAccessibleName(Tr::tr("Matches"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setUniformItemSizes(true);
    m_list->setItemDelegate(new MatchDelegate(m_shown, m_list));
    m_footer->setContentsMargins(10, 0, 10, 0);
    setLayout(padded(column({m_input, m_list, m_footer}), 10, 10));
    resize(QSize(24 * controlHeight(), 15 * controlHeight()).boundedTo(parentWidget()->size() - QSize(48, 96)));
    move(parentWidget()->mapToGlobal(QPoint((parentWidget()->width() - width()) / 2, 72)));

    connect(m_input, &QLineEdit::textChanged, this, &Picker::narrow);
    connect(m_input, &QLineEdit::returnPressed, this, [this] {
        m_chosenEarly = m_searching && m_list->currentRow() <= 0 && (m_shown.isEmpty() || !isSure(m_shown.first()));
        if (!m_chosenEarly)
            runCurrent();
    });
    connect(m_list, &QListWidget::clicked, this, &Picker::runCurrent);
    // The focus stays in the field, so a screen reader would not hear of the list.
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        QAccessibleEvent event(m_list, QAccessible::Focus);
        event.setChild(row);
        if (row >= 0)
            QAccessible::updateAccessibility(&event);
    });
    narrow();
}

void Picker::setSearch(Search search, const QString &prefixes, const QString &advice)
{
    m_search = std::move(search);
    m_prefixes = prefixes;
    m_advice = advice;
    narrow();
}

void Picker::narrow()
{
    const QString query = m_input->text().trimmed();
    const bool entriesOnly = m_search && query.startsWith(u'>');
    const bool searchOnly = !query.isEmpty() && m_prefixes.contains(query[0]);
    m_own = searchOnly ? PickerMatches() : matchesAmong(m_entries, FuzzyQuery(query.mid(entriesOnly ? 1 : 0)));
    m_searching = m_search && !entriesOnly && !query.isEmpty();
    m_chosenEarly = false;
    m_list->setCurrentRow(-1);
    const int asked = ++m_asked;
    showMatches({});
    if (!m_searching)
        return;
    m_search(query, [this, asked, alive = QPointer(this)](const PickerMatches &found) {
        if (!alive || asked != m_asked)
            return;
        m_searching = false;
        showMatches(found);
        if (m_chosenEarly && isVisible())
            runCurrent();
    });
}

void Picker::showMatches(const PickerMatches &found)
{
    const int row = m_list->currentRow();
    const QString chosen = row > 0 ? m_shown[row].entry.text : QString();
    m_list->clear();
    m_shown = m_own.best + found.best;
    std::ranges::stable_sort(m_shown, std::greater(), [](const PickerMatch &match) {
        return std::pair(match.fit.exact, match.entry.available);
    });
    m_shown = m_shown.mid(0, mostShown);
    for (const PickerMatch &match : std::as_const(m_shown))
        (new QListWidgetItem(visibleText(match.entry.text), m_list))
            ->setData(Qt::AccessibleDescriptionRole, hintOf(match.entry));
    const auto again = std::ranges::find(m_shown, chosen, [](const PickerMatch &match) { return match.entry.text; });
    m_list->setCurrentRow(again == m_shown.end() ? 0 : static_cast<int>(again - m_shown.begin()));

    const qsizetype more = m_own.count + found.count - m_shown.size();
    m_footer->setTone(Tone::Muted);
    if (more > 0)
        m_footer->setPlainText(Tr::tr("%n more match(es). Keep typing to narrow them.", nullptr, more));
    else
        m_footer->setPlainText(m_shown.isEmpty() && !m_searching ? Tr::tr("Nothing matches.") : m_advice);
}

void Picker::runCurrent()
{
    if (m_list->currentRow() < 0)
        return;
    const PickerEntry entry = m_shown[m_list->currentRow()].entry;
    if (!entry.available) {
        m_footer->setTone(Tone::Warning);
        m_footer->setPlainText(Tr::tr("That cannot be done here and now."));
        return;
    }
    accept();
    entry.run();
}

void Picker::keyPressEvent(QKeyEvent *event)
{
    const int count = m_list->count();
    const int page = m_list->height() / controlHeight();
    const int row = m_list->currentRow();
    switch (count == 0 ? 0 : event->key()) {
    case Qt::Key_Down: return m_list->setCurrentRow((row + 1) % count);
    case Qt::Key_Up: return m_list->setCurrentRow((row + count - 1) % count);
    case Qt::Key_PageDown: return m_list->setCurrentRow(std::min(row + page, count - 1));
    case Qt::Key_PageUp: return m_list->setCurrentRow(std::max(row - page, 0));
    default: QDialog::keyPressEvent(event);
    }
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
