// SPDX-License-Identifier: MIT
#include "ui/diff/diffaccess.h"

#include "ui/diff/diffview.h"

#include <QAccessibleWidget>
#include <QHash>
#include <QPointer>
#include <QWindow>

#include <algorithm>

namespace gavel {
namespace {

/// Rows are made when a screen reader asks for them. Beyond this many, those out of view are dropped.
constexpr qsizetype mostKnownRows = 2000;

class AccessibleRow : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleRow(DiffView *view, int row) : m_view(view), m_row(row) {}

    [[nodiscard]] int row() const { return m_row; }

    [[nodiscard]] bool isValid() const override { return m_view && m_row < m_view->rowCount(); }
    [[nodiscard]] QObject *object() const override { return nullptr; }
    [[nodiscard]] QWindow *window() const override { return m_view ? m_view->window()->windowHandle() : nullptr; }
    [[nodiscard]] QAccessibleInterface *parent() const override
    {
        return QAccessible::queryAccessibleInterface(m_view);
    }
    [[nodiscard]] QAccessibleInterface *child(int) const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface *childAt(int, int) const override { return nullptr; }
    [[nodiscard]] int childCount() const override { return 0; }
    [[nodiscard]] int indexOfChild(const QAccessibleInterface *) const override { return -1; }
    [[nodiscard]] QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text, const QString &) override {}

    [[nodiscard]] QString text(QAccessible::Text which) const override
    {
        return isValid() && which == QAccessible::Name ? m_view->spoken(m_row) : QString();
    }

    [[nodiscard]] QRect rect() const override
    {
        return isValid() ? m_view->rowRect(m_row).translated(m_view->viewport()->mapToGlobal(QPoint())) : QRect();
    }

    [[nodiscard]] QAccessible::State state() const override
    {
        QAccessible::State state;
        state.invalid = !isValid();
        if (state.invalid)
            return state;
        const RowKind kind = m_view->row(m_row).kind;
        const bool isFolded = m_view->rows().file(m_view->rows().fileOf(m_row)).folding != Folding::None;
        state.focusable = true;
        state.selectable = true;
        state.focused = m_view->hasFocus() && m_view->cursorRow() == m_row;
        state.selected = m_view->selection().covers(m_row);
        state.offscreen = !m_view->rowRect(m_row).intersects(m_view->viewport()->rect());
        state.expandable = isPressable() && kind != RowKind::Card;
        state.expanded = kind == RowKind::FileHeader && !isFolded;
        state.collapsed = state.expandable && !state.expanded;
        return state;
    }

    void *interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface *>(this) : nullptr;
    }

    [[nodiscard]] QStringList actionNames() const override
    {
        return isPressable() ? QStringList{pressAction(), setFocusAction()} : QStringList{setFocusAction()};
    }

    [[nodiscard]] QStringList keyBindingsForAction(const QString &) const override { return {}; }

    void doAction(const QString &name) override
    {
        if (!isValid())
            return;
        // Moving the cursor may drop this object.
        DiffView *view = m_view;
        const int row = m_row;
        view->setFocus();
        view->moveCursorTo(row);
        if (name == pressAction())
            view->activate(row);
    }

private:
    [[nodiscard]] bool isPressable() const
    {
        if (!isValid())
            return false;
        const DiffRow &shown = m_view->row(m_row);
        return !shown.isCode() && shown.kind != RowKind::Note && shown.kind != RowKind::HunkLabel;
    }

    QPointer<DiffView> m_view;
    int m_row;
};

/// Its children are the rows, and then the open card if there is one.
class AccessibleDiff : public QAccessibleWidget {
public:
    explicit AccessibleDiff(DiffView *view) : QAccessibleWidget(view, QAccessible::List) {}

    ~AccessibleDiff() override
    {
        for (const QAccessible::Id id : std::as_const(m_rows))
            QAccessible::deleteAccessibleInterface(id);
    }

    [[nodiscard]] int childCount() const override { return view()->rowCount() + (view()->openRow() >= 0 ? 1 : 0); }

    [[nodiscard]] QAccessibleInterface *child(int index) const override
    {
        if (index < 0 || index >= childCount())
            return nullptr;
        if (index == view()->rowCount())
            return QAccessible::queryAccessibleInterface(view()->openCard());
        if (!m_rows.contains(index))
            m_rows.insert(index, QAccessible::registerAccessibleInterface(new AccessibleRow(view(), index)));
        return QAccessible::accessibleInterface(m_rows.value(index));
    }

    [[nodiscard]] int indexOfChild(const QAccessibleInterface *child) const override
    {
        if (const auto *row = dynamic_cast<const AccessibleRow *>(child))
            return row->row();
        return child && view()->openRow() >= 0 && child->object() == view()->openCard() ? view()->rowCount() : -1;
    }

    [[nodiscard]] QAccessibleInterface *childAt(int x, int y) const override
    {
        const QPoint point = view()->viewport()->mapFromGlobal(QPoint(x, y));
        if (view()->rowCount() == 0 || !view()->viewport()->rect().contains(point))
            return nullptr;
        const int row = view()->rowAt(point.y());
        return child(row == view()->openRow() ? view()->rowCount() : row);
    }

    [[nodiscard]] QAccessibleInterface *focusChild() const override
    {
        return view()->hasFocus() ? child(view()->cursorRow()) : QAccessibleWidget::focusChild();
    }

    /// The description repeats the cursor's row, which is spoken already.
    [[nodiscard]] QString text(QAccessible::Text which) const override
    {
        return which == QAccessible::Description ? QString() : QAccessibleWidget::text(which);
    }

    void announce()
    {
        const int row = view()->cursorRow();
        const QString said = view()->spoken(row);
        const bool moved = std::exchange(m_announcedRow, row) != row;
        if (std::exchange(m_announced, said) == said && !moved)
            return;
        dropFarRows(row);
        QAccessibleEvent event(child(row), moved ? QAccessible::Focus : QAccessible::NameChanged);
        QAccessible::updateAccessibility(&event);
    }

private:
    [[nodiscard]] DiffView *view() const { return static_cast<DiffView *>(object()); }

    void dropFarRows(int cursor)
    {
        if (m_rows.size() <= mostKnownRows)
            return;
        for (const int row : m_rows.keys()) {
            if (std::abs(row - cursor) > mostKnownRows / 4)
                QAccessible::deleteAccessibleInterface(m_rows.take(row));
        }
    }

    mutable QHash<int, QAccessible::Id> m_rows;
    int m_announcedRow = -1;
    QString m_announced;
};

QAccessibleInterface *makeInterface(const QString &, QObject *object)
{
    auto *view = qobject_cast<DiffView *>(object);
    return view ? new AccessibleDiff(view) : nullptr;
}

} // namespace

void installDiffAccess()
{
    QAccessible::installFactory(makeInterface);
}

void announceRow(DiffView *view)
{
    if (!view->hasFocus() || view->cursorRow() < 0)
        return;
    if (auto *diff = dynamic_cast<AccessibleDiff *>(QAccessible::queryAccessibleInterface(view)))
        diff->announce();
}

} // namespace gavel
