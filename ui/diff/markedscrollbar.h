// SPDX-License-Identifier: MIT
#pragma once

#include <QScrollBar>

namespace gavel {

class DiffDocument;

/// A diff's scroll bar, with a mark wherever there are findings: the worse, the wider.
class MarkedScrollBar : public QScrollBar {
public:
    explicit MarkedScrollBar(const DiffDocument &document);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const DiffDocument &m_document;
};

} // namespace gavel
