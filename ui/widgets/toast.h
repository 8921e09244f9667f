// SPDX-License-Identifier: MIT
#pragma once

#include <QTimer>
#include <QWidget>

namespace gavel {

/// Says for a few seconds what was just done, in a place of its own, so that it covers nothing.
class Toast : public QWidget {
    Q_OBJECT

public:
    Toast();

    void say(const QString &text);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QTimer m_timer;
};

} // namespace gavel
