// SPDX-License-Identifier: MIT
#include "ui/theme/shapedlines.h"

#include <QCache>
#include <QCoreApplication>
#include <QFontMetrics>

#include <algorithm>

namespace gavel {
namespace {

constexpr qsizetype mostCharacters = 200'000;

struct Wish {
    QString text;
    QFont font;
    int room = 0;
    Qt::TextElideMode elide = Qt::ElideNone;

    friend bool operator==(const Wish &, const Wish &) = default;
    friend std::size_t qHash(const Wish &wish, std::size_t seed) { return qHashMulti(seed, wish.text, wish.room); }
};

QCache<Wish, QTextLayout> &recentLines()
{
    static QCache<Wish, QTextLayout> lines(mostCharacters);
    // A layout must not outlive the application's fonts.
    [[maybe_unused]] static const bool clearedAtExit = (qAddPostRoutine([] { lines.clear(); }), true);
    return lines;
}

const QTextLayout *shaped(const Wish &wish)
{
    if (const QTextLayout *known = recentLines().object(wish))
        return known;
    QTextOption option;
    option.setWrapMode(QTextOption::NoWrap);
    option.setTextDirection(Qt::LeftToRight);
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    auto *layout = new QTextLayout(
        wish.elide == Qt::ElideNone ? wish.text : QFontMetrics(wish.font).elidedText(wish.text, wish.elide, wish.room),
        wish.font);
    layout->setTextOption(option);
    layout->setCacheEnabled(true);
    layout->beginLayout();
    layout->createLine().setNumColumns(static_cast<int>(layout->text().size()));
    layout->endLayout();
    recentLines().insert(wish, layout, std::clamp<qsizetype>(wish.text.size(), 32, mostCharacters));
    return layout;
}

} // namespace

const QTextLayout *shapedLine(const QString &text, const QFont &font)
{
    return shaped({text, font});
}

const QTextLayout *shapedLine(const QString &text, const QFont &font, int room, Qt::TextElideMode elide)
{
    const QTextLayout *whole = shapedLine(text, font);
    return widthOf(*whole) <= room ? whole : shaped({text, font, room, elide});
}

int widthOf(const QTextLayout &line)
{
    return qRound(line.lineAt(0).naturalTextWidth());
}

} // namespace gavel
