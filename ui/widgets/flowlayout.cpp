// SPDX-License-Identifier: MIT
#include "ui/widgets/layouts.h"

#include <QWidget>

namespace gavel {
namespace {

class FlowLayout : public QLayout {
public:
    ~FlowLayout() override { qDeleteAll(m_items); }

    void addItem(QLayoutItem *item) override { m_items.append(item); }
    void addLayout(QLayout *layout)
    {
        addChildLayout(layout);
        addItem(layout);
    }
    [[nodiscard]] int count() const override { return static_cast<int>(m_items.size()); }
    [[nodiscard]] QLayoutItem *itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem *takeAt(int index) override { return itemAt(index) ? m_items.takeAt(index) : nullptr; }

    [[nodiscard]] Qt::Orientations expandingDirections() const override { return {}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false).height(); }
    [[nodiscard]] QSize sizeHint() const override { return arrange({0, 0, QWIDGETSIZE_MAX, 0}, false); }

    [[nodiscard]] QSize minimumSize() const override
    {
        QSize size(0, 0);
        for (const QLayoutItem *item : m_items)
            size = size.expandedTo(item->minimumSize());
        return size.grownBy(contentsMargins());
    }

    void setGeometry(const QRect &rect) override
    {
        QLayout::setGeometry(rect);
        arrange(rect, true);
    }

private:
    /// Gives the room that the lines take.
    QSize arrange(const QRect &outer, bool placing) const
    {
        const QRect rect = outer.marginsRemoved(contentsMargins());
        QList<QList<QLayoutItem *>> lines;
        int used = 0;
        int widest = 0;
        for (QLayoutItem *item : m_items) {
            if (item->isEmpty())
                continue;
            if (lines.isEmpty() || used + item->sizeHint().width() > rect.width()) {
                lines.emplace_back();
                used = 0;
            }
            lines.last().append(item);
            widest = std::max(widest, used + item->sizeHint().width());
            used += item->sizeHint().width() + spacing();
        }
        const int leading = std::min(spacing(), 6);
        int height = 0;
        for (const QList<QLayoutItem *> &line : std::as_const(lines))
            height += arrangeLine(line, rect.translated(0, height), placing) + leading;
        return QSize(widest, std::max(0, height - leading)).grownBy(contentsMargins());
    }

    /// Gives the line's height.
    [[nodiscard]] int arrangeLine(const QList<QLayoutItem *> &line, const QRect &rect, bool placing) const
    {
        int height = 0;
        for (const QLayoutItem *item : line)
            height = std::max(height, item->sizeHint().height());
        int x = rect.x();
        for (QLayoutItem *item : placing ? line : QList<QLayoutItem *>()) {
            const QSize size = item->sizeHint().boundedTo({rect.width(), height});
            item->setGeometry({QPoint(x, rect.y() + ((height - size.height()) / 2)), size});
            x += size.width() + spacing();
        }
        return height;
    }

    QList<QLayoutItem *> m_items;
};

} // namespace

QLayout *flow(std::initializer_list<Part> parts, int spacing)
{
    auto *layout = new FlowLayout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const Part &part : parts) {
        if (part.widget)
            layout->addWidget(part.widget);
        else if (part.layout)
            layout->addLayout(part.layout);
    }
    return layout;
}

} // namespace gavel
