// SPDX-License-Identifier: MIT
#include "ui/shell/keyspage.h"

#include "model/tr.h"
#include "ui/session/actions.h"
#include "ui/shell/keystrokes.h"
#include "ui/shell/shortcutsheet.h"
#include "ui/theme/painting.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/fuzzy.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/stateview.h"

#include <QAction>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace gavel {
namespace {

enum KeysColumn { CommandColumn, KeyColumn, WhereColumn, ChangedColumn };

/// Marks the chosen row as the window's other lists do.
class SoftSelection : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->palette.setColor(QPalette::Highlight, colour(Tone::Selection));
        option->palette.setColor(QPalette::HighlightedText, colour(Tone::Text));
    }
};

QString plainName(const QAction *action)
{
    return action->text().remove(u'…');
}

} // namespace

KeysPage::KeysPage(Actions &actions)
    : m_actions(actions), m_filter(lineInput(Tr::tr("Find a command or a key"), Tr::tr("Find a command or a key"))),
      m_list(new QTreeWidget), m_state(new StateView(m_list)), m_banner(new Banner),
      m_ear(lineInput(Tr::tr("New key"))),
      m_change(new Button(Tr::tr("Change the key"), ButtonKind::Plain, [this] { listen(Listening::ToReplace); })),
      m_add(new Button(Tr::tr("Add a key"), ButtonKind::Plain, [this] { listen(Listening::ToAdd); })),
      m_remove(new Button(Tr::tr("No key"), ButtonKind::Plain, [this] { propose(chosen(), {}); })),
      m_reset(new Button(Tr::tr("Reset"), ButtonKind::Plain,
                         [this] { propose(chosen(), m_actions.defaultKeys(chosen())); })),
      m_resetAll(new Button(Tr::tr("Reset all…"), ButtonKind::Plain, [this] {
          m_banner->showMessage(Tr::tr("Give every command its first keys back?"), {}, Tone::Warning);
          m_banner->offer(Tr::tr("Reset all keys"), [this] { m_actions.resetKeys(); });
      }))
{
    m_list->setAccessibleName(Tr::tr("Commands"));
    m_list->setHeaderLabels({Tr::tr("Command"), Tr::tr("Keys"), Tr::tr("Works on"), Tr::tr("Changed")});
    m_list->setItemDelegate(new SoftSelection(m_list));
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setMinimumSectionSize(4 * controlHeight());
    m_list->header()->setSectionResizeMode(CommandColumn, QHeaderView::Stretch);
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    for (const QAction *action : actions.all()) {
        const std::optional<PageId> scope = actions.scopeOf(action);
        auto *item = new QTreeWidgetItem(m_list, {plainName(action), {}, scope ? label(*scope) : Tr::tr("Every page")});
        item->setData(CommandColumn, Qt::UserRole, action->objectName());
        item->setSizeHint(CommandColumn, QSize(0, lineHeight(Face::Body) + 8));
        item->setFont(KeyColumn, fontFor(Face::Code));
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_ear->hide();
    for (QWidget *watched : std::initializer_list<QWidget *>{m_ear, m_list, m_filter})
        watched->installEventFilter(this);
    setLayout(column(
        {m_filter, {m_state, 1}, m_banner, m_ear, row({m_change, m_add, m_remove, m_reset, spring(), m_resetAll})}));
    setFocusProxy(m_filter);

    connect(m_filter, &QLineEdit::textChanged, this, &KeysPage::narrow);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &KeysPage::showChosen);
    connect(m_list, &QTreeWidget::itemDoubleClicked, m_change, &Button::click);
    connect(&actions, &Actions::keysChanged, this, &KeysPage::showKeys);
    showKeys();
}

QAction *KeysPage::chosen() const
{
    const QTreeWidgetItem *item = m_list->currentItem();
    return item && !item->isHidden() ? m_actions[item->data(CommandColumn, Qt::UserRole).toString()] : nullptr;
}

void KeysPage::showKeys()
{
    bool anyChanged = false;
    for (int index = 0; index < m_list->topLevelItemCount(); ++index) {
        QTreeWidgetItem *item = m_list->topLevelItem(index);
        const QAction *action = m_actions[item->data(CommandColumn, Qt::UserRole).toString()];
        const bool changed = action->shortcuts() != m_actions.defaultKeys(action);
        item->setText(KeyColumn, keysText(action));
        item->setText(ChangedColumn, changed ? Tr::tr("by you") : QString());
        anyChanged = anyChanged || changed;
    }
    if (isVisible())
        m_list->setFocus();
    m_resetAll->setEnabled(anyChanged);
    showChosen();
}

void KeysPage::narrow()
{
    const QString typed = m_filter->text().trimmed();
    const FuzzyQuery query(typed);
    QTreeWidgetItem *best = nullptr;
    std::tuple<bool, bool, int, qsizetype> bestFit;
    for (int index = 0; index < m_list->topLevelItemCount(); ++index) {
        QTreeWidgetItem *item = m_list->topLevelItem(index);
        const QString name = item->text(CommandColumn);
        const bool isItsKey =
            item->text(KeyColumn).split(u' ', Qt::SkipEmptyParts).contains(typed, Qt::CaseInsensitive);
        const std::optional<FuzzyMatch> match =
            query.match(name, item->text(KeyColumn) + u' ' + item->text(WhereColumn));
        item->setHidden(!match);
        if (!match)
            continue;
        const std::tuple fit(isItsKey, match->exact, match->score, typed.isEmpty() ? 0 : -name.size());
        if (!best || fit > bestFit)
            std::tie(best, bestFit) = std::pair(item, fit);
    }
    m_list->setCurrentItem(best);
    if (best)
        m_state->showContent();
    else
        m_state->showFiltered(Tr::tr("No command matches"), [this] { m_filter->clear(); });
    showChosen();
}

void KeysPage::showChosen()
{
    const QAction *action = chosen();
    m_banner->hide();
    m_change->setEnabled(action != nullptr);
    m_add->setEnabled(action && !action->shortcuts().isEmpty());
    m_remove->setEnabled(m_add->isEnabled());
    m_reset->setEnabled(action && action->shortcuts() != m_actions.defaultKeys(action));
}

void KeysPage::listen(Listening purpose)
{
    m_listening = purpose;
    m_banner->hide();
    if (purpose != Listening::No) {
        m_ear->setPlaceholderText(Tr::tr("Press the key for “%1”. Esc keeps what it has.").arg(plainName(chosen())));
        m_ear->setAccessibleDescription(m_ear->placeholderText());
        m_ear->show();
        m_ear->setFocus();
        return;
    }
    if (m_ear->hasFocus())
        m_list->setFocus();
    m_ear->hide();
}

void KeysPage::take(const QKeySequence &key)
{
    QAction *action = chosen();
    const QList<QKeySequence> kept = m_listening == Listening::ToAdd ? action->shortcuts() : QList<QKeySequence>();
    listen(Listening::No);
    if (key == QKeySequence(Qt::Key_Escape))
        return;
    if (const QString refusal = m_actions.refusal(action, key); !refusal.isEmpty())
        m_banner->showMessage(refusal, {}, Tone::Bad);
    else
        propose(action, kept + QList{key});
}

void KeysPage::propose(QAction *action, const QList<QKeySequence> &keys)
{
    QStringList conflicts;
    for (const QKeySequence &key : keys) {
        for (const QAction *rival : m_actions.rivals(action, key))
            conflicts.append(Tr::tr("%1 is the key of “%2”.").arg(keyText(key), plainName(rival)));
    }
    const auto assign = [this, action, keys] { m_actions.setKeys(action, keys); };
    if (conflicts.isEmpty())
        return assign();
    m_banner->showMessage(conflicts.join(u' '),
                          Tr::tr("If “%1” gets it, it is taken from there.").arg(plainName(action)), Tone::Warning);
    m_banner->offer(Tr::tr("Take the key"), assign);
    m_banner->setFocus();
}

void KeysPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Escape || m_banner->isHidden())
        return QWidget::keyPressEvent(event);
    m_list->setFocus();
    m_banner->hide();
}

bool KeysPage::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_ear && event->type() == QEvent::FocusOut && m_listening != Listening::No)
        listen(Listening::No);
    if (watched == m_ear && event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    if (event->type() != QEvent::KeyPress)
        return false;

    const auto &press = static_cast<const QKeyEvent &>(*event);
    if (watched == m_ear) {
        if (const QKeySequence key = keyPressed(press); !key.isEmpty() && !press.isAutoRepeat())
            take(key);
    } else if (press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter) {
        m_change->click();
    } else if (watched == m_filter && press.key() == Qt::Key_Down) {
        m_list->setFocus();
    } else if (watched == m_list && press.key() == Qt::Key_Delete) {
        m_remove->click();
    } else {
        return false;
    }
    return true;
}

} // namespace gavel
