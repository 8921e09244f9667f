// SPDX-License-Identifier: MIT
#include "ui/disputes/effectbutton.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/theme/pills.h"

#include <QPainter>
#include <QShortcut>

namespace gavel {
namespace {

template <class State>
QString shift(const QString &question, State before, State after)
{
    return before == after ? Tr::tr("%1 would stay %2.").arg(question, label(after))
                           : Tr::tr("%1 would go from %2 to %3.").arg(question, label(before), label(after));
}

} // namespace

QString effectText(const Review &before, const Review &after)
{
    return shift(Tr::tr("Reports"), before.readiness.state, after.readiness.state) + u'\n'
           + shift(Tr::tr("Change"), before.verdict.state, after.verdict.state);
}

EffectButton::EffectButton(const QString &text, const QKeySequence &key, std::function<void()> onClick)
    : Button(text, ButtonKind::Choice, std::move(onClick)), m_key(key.toString().toLower())
{
    setAutoExclusive(false);
    new QShortcut(key, this, this, &Button::click);
}

void EffectButton::showEffect(const Review &before, const Review &after)
{
    const int serious = after.standingClusters(Severity::Critical) + after.standingClusters(Severity::Major);
    setDetail(Tr::tr("%1 major or worse left").arg(serious));
    m_answers = {{Tr::tr("Reports"), pillFor(after.readiness.state), before.readiness.state != after.readiness.state},
                 {Tr::tr("Change"), pillFor(after.verdict.state), before.verdict.state != after.verdict.state}};
    const QString effect =
        Tr::tr("%n major or worse will stand", nullptr, serious) + u".\n"_s + effectText(before, after);
    setAccessibleDescription(effect);
    QStringList causes;
    for (const Reason &reason : after.readiness.reasons + after.verdict.reasons)
        causes.append(reason.cause);
    causes.removeDuplicates();
    setToolTip(plainTip(effect + u"\n\n"_s + causes.mid(0, 8).join(u'\n')));
}

void EffectButton::showRemark(const QString &remark)
{
    m_answers.clear();
    setDetail(remark);
    setToolTip(plainTip(remark));
}

QSize EffectButton::sizeHint() const
{
    return Button::sizeHint() + QSize(0, lineHeight(Face::Small) + 1);
}

void EffectButton::paintEvent(QPaintEvent *event)
{
    Button::paintEvent(event);
    QPainter painter(this);
    if (textWidth(text(), Face::Strong) + 52 <= width())
        paintText(painter, QRect(0, 10, width() - 12, lineHeight(Face::Strong)), m_key, Face::SmallCode, Tone::Muted,
                  Qt::AlignRight);
    const int step = lineHeight(Face::Small) + 1;
    QRect line(12, 13 + 2 * step, width() - 18, lineHeight(Face::Strong));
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
