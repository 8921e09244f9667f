// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"
#include "ui/theme/theme.h"

#include <QWidget>

#include <functional>

namespace gavel {

class Button;
class Label;

/// A message that stays until it is closed. It is hidden while it has none.
class Banner : public QWidget {
    Q_OBJECT

public:
    Banner();

    void showError(const Error &error);
    void showMessage(const QString &title, const QString &detail, Tone tone = Tone::Accent);
    /// Adds a button to the message that is shown. It closes the banner, and goes with the next message.
    void offer(const QString &verb, const std::function<void()> &run);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Label *m_title;
    Label *m_detail;
    Button *m_offer;
    std::function<void()> m_run;
    Tone m_tone = Tone::Bad;
};

} // namespace gavel
