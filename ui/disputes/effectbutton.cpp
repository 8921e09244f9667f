// SPDX-License-Identifier: MIT
#include "ui/disputes/effectbutton.h"

#include "model/english.h"
#include "model/labels.h"
#include "model/tr.h"
#include "ui/theme/pills.h"

#include <QAction>
#include <QPainter>

namespace gavel {
namespace {

template <class State>
QString shift(const QString &question, State before, State after)
{
    return before == after ? Tr::tr("%1 would stay %2.").arg(question, label(after))
                           : Tr::tr("%1 would go from %2 to %3.").arg(question, label(before), label(after));
}

} // namespace

Effect effectOf(const Review &after)
{
    constexpr qsizetype mostCauses = 8;
    QStringList causes;
    for (const Reason &reason : after.readiness.reasons + after.verdict.reasons)
        causes.append(reason.cause);
    causes.removeDuplicates();
    return {after.readiness.state, after.verdict.state,
            after.standingClusters(Severity::Critical) + after.standingClusters(Severity::Major),
            causes.mid(0, mostCauses)};
}

QString effectText(const Review &before, const Effect &after)
{
    return shift(Tr::tr("Reports"), before.readiness.state, after.readiness) + u'\n'
           + shift(Tr::tr("Change"), before.verdict.state, after.verdict);
}

EffectButton::EffectButton(const QString &text, const QAction *action, std::function<void()> onClick)
    : Button(text, ButtonKind::Choice, std::move(onClick)), m_action(action)
{
    setAutoExclusive(false);
    connect(action, &QAction::triggered, this, [this] {
        if (isVisible())
            click();
    });
    connect(action, &QAction::changed, this, qOverload<>(&QWidget::update));
}

void EffectButton::showEffect(const Review &before, const Effect &after)
{
    setDetail(Tr::tr("%1 major or worse left").arg(after.serious));
    m_answers = {{Tr::tr("Reports"), pillFor(after.readiness), before.readiness.state != after.readiness},
                 {Tr::tr("Change"), pillFor(after.verdict), before.verdict.state != after.verdict}};

    const QString effect =
        Tr::tr("%n major or worse will stand", nullptr, after.serious) + u".\n"_s + effectText(before, after);
    setAccessibleDescription(effect);
    setToolTip(plainTip(effect + u"\n\n"_s + localised(after.causes).join(u'\n')));
}

void EffectButton::showRemark(const QString &remark)
{
    m_answers.clear();
    setDetail(remark);
    setToolTip(plainTip(remark));
}

int EffectButton::heightForWidth(int width) const
{
    return Button::heightForWidth(width) + (2 * (lineHeight(Face::Small) + 1));
}

void EffectButton::paintEvent(QPaintEvent *event)
{
    Button::paintEvent(event);
    QPainter painter(this);
    const QString key = keyText(m_action);
    if (textWidth(text(), Face::Strong) + textWidth(key, Face::SmallCode) + 45 <= width())
        paintText(painter, QRect(0, 10, width() - 12, lineHeight(Face::Strong)), key, Face::SmallCode, Tone::Muted,
                  Qt::AlignRight);
    const int step = lineHeight(Face::Small) + 1;
    QRect line(12, height() - 9 - (2 * step), width() - 18, lineHeight(Face::Strong));
    for (const auto &[question, answer, changes] : std::as_const(m_answers)) {
        const QString lead = changes ? u"%1 → "_s.arg(question) : Tr::tr("%1: ").arg(question);
        const Face face = changes ? Face::Pill : Face::Small;
        QRect rest = line;
        // The answer matters more than the question, where only one of them fits.
        if (textWidth(lead, Face::Small) + textWidth(answer.text, face) <= line.width())
            rest.setLeft(rest.left() + paintText(painter, rest, lead, Face::Small, Tone::Muted));
        paintText(painter, rest, answer.text, face, changes ? answer.tone : Tone::Muted);
        line.translate(0, step);
    }
}

} // namespace gavel
