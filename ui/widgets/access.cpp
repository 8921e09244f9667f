// SPDX-License-Identifier: MIT
#include "ui/widgets/access.h"

#include "ui/theme/painting.h"

#include <QAbstractButton>
#include <QAccessibleWidget>
#include <QFocusEvent>
#include <QLayout>
#include <QPainter>
#include <QSplitter>

namespace gavel {
namespace {

constexpr auto roleProperty = "accessibleRole";
constexpr auto valueProperty = "accessibleValue";

/// Qt's own description of a widget, with another role. A button stays one that can be pressed.
class WithRole : public QAccessibleWidget {
public:
    using QAccessibleWidget::QAccessibleWidget;

    [[nodiscard]] QString text(QAccessible::Text kind) const override
    {
        if (kind == QAccessible::Value)
            return object()->property(valueProperty).toString();
        const QString given = QAccessibleWidget::text(kind);
        return given.isEmpty() && kind == QAccessible::Name && button() ? button()->text() : given;
    }

    [[nodiscard]] QAccessible::State state() const override
    {
        QAccessible::State state = QAccessibleWidget::state();
        state.checkable = button() && button()->isCheckable();
        state.checked = button() && button()->isChecked();
        state.selected = state.checked && role() == QAccessible::PageTab;
        return state;
    }

    [[nodiscard]] QStringList actionNames() const override
    {
        return (button() ? QStringList{pressAction()} : QStringList()) + QAccessibleWidget::actionNames();
    }

    void doAction(const QString &name) override
    {
        if (name == pressAction() && button())
            button()->click();
        else
            QAccessibleWidget::doAction(name);
    }

private:
    [[nodiscard]] QAbstractButton *button() const { return qobject_cast<QAbstractButton *>(object()); }
};

QAccessibleInterface *describe(const QString &, QObject *object)
{
    const QVariant role = object->property(roleProperty);
    return role.isValid() ? new WithRole(static_cast<QWidget *>(object), static_cast<QAccessible::Role>(role.toInt()))
                          : nullptr;
}

void collect(QWidget *widget, QWidgetList &order);

void collect(const QLayout *layout, QWidgetList &order)
{
    for (int at = 0; at < layout->count(); ++at) {
        if (QLayoutItem *item = layout->itemAt(at); item->widget())
            collect(item->widget(), order);
        else if (item->layout())
            collect(item->layout(), order);
    }
}

void collect(QWidget *widget, QWidgetList &order)
{
    if (!widget->isVisible())
        return;
    if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy())
        order.append(widget);
    if (const auto *splitter = qobject_cast<QSplitter *>(widget)) {
        for (int at = 0; at < splitter->count(); ++at)
            collect(splitter->widget(at), order);
    } else if (widget->layout()) {
        collect(widget->layout(), order);
    } else {
        for (QWidget *child : widget->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
            if (!child->isWindow())
                collect(child, order);
        }
    }
}

/// A child of its own, because a pane's content paints over the pane.
class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget *pane) : QWidget(pane)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
        pane->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::Resize || event->type() == QEvent::FocusIn)
            setGeometry(parentWidget()->rect());
        if (event->type() == QEvent::FocusOut)
            hide();
        if (event->type() == QEvent::FocusIn && static_cast<QFocusEvent *>(event)->reason() != Qt::MouseFocusReason) {
            raise();
            show();
        }
        return false;
    }

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        paintFocusRing(painter, rect(), 2);
    }
};

} // namespace

void setAccessibleRole(QWidget *widget, QAccessible::Role role)
{
    // Qt installs a factory only once.
    QAccessible::installFactory(&describe);
    widget->setProperty(roleProperty, static_cast<int>(role));
    // Giving the widget a name has made Qt describe it already, and Qt keeps that.
    if (QAccessibleInterface *known = QAccessible::queryAccessibleInterface(widget); known && known->role() != role)
        QAccessible::deleteAccessibleInterface(QAccessible::uniqueId(known));
}

void setAccessibleValue(QWidget *widget, const QString &value)
{
    if (widget->property(valueProperty).toString() == value)
        return;
    widget->setProperty(valueProperty, value);
    QAccessibleValueChangeEvent change(widget, value);
    QAccessible::updateAccessibility(&change);
}

void alertScreenReader(QWidget *widget)
{
    QAccessibleEvent alert(widget, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void chainTabsByLayout(QWidget *window)
{
    QWidgetList order;
    collect(window, order);
    for (qsizetype at = 1; at < order.size(); ++at)
        QWidget::setTabOrder(order[at - 1], order[at]);
}

void ringWhenFocused(QWidget *pane)
{
    new FocusRing(pane);
}

} // namespace gavel
