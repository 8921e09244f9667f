// SPDX-License-Identifier: MIT
#include "ui/session/preferences.h"

#include "model/id.h"
#include "ui/session/remembered.h"

#include <QDateTime>

using namespace Qt::StringLiterals;

namespace gavel::preferences {
namespace {

constexpr qsizetype mostRecent = 12;
constexpr qsizetype mostMarks = 200;

/// The list has the form of a QSettings array.
QString recentKey(qsizetype index, const QString &field)
{
    return u"recent/%1/%2"_s.arg(index + 1).arg(field);
}

QString whereaboutsKey(const RecentReview &review)
{
    return u"places/"_s + shortHashOfParts({review.directory, review.name});
}

void setRecentReviews(QList<RecentReview> reviews)
{
    while (reviews.size() > mostRecent)
        memory::write(whereaboutsKey(reviews.takeLast()), {});
    memory::write(u"recent"_s, {});
    for (qsizetype index = 0; index < reviews.size(); ++index) {
        memory::write(recentKey(index, u"directory"_s), reviews[index].directory);
        memory::write(recentKey(index, u"name"_s), reviews[index].name);
    }
    memory::write(u"recent/size"_s, static_cast<int>(reviews.size()));
}

/// False if the list had it already.
bool addMark(const QString &list, const QString &mark)
{
    const Remembered<QStringList> stored(list);
    const QStringList marks = stored.get();
    if (marks.contains(mark))
        return false;
    stored.set(QStringList{mark} + marks.mid(0, mostMarks));
    return true;
}

QString forgottenMark(const RecentReview &review, const QDateTime &lastAct)
{
    return shortHashOfParts({review.directory, review.name, QString::number(lastAct.toMSecsSinceEpoch())});
}

} // namespace

QList<RecentReview> recentReviews()
{
    QList<RecentReview> reviews;
    const qsizetype count = std::min<qsizetype>(memory::read(u"recent/size"_s).toInt(), mostRecent);
    for (qsizetype index = 0; index < count; ++index)
        reviews.append({memory::read(recentKey(index, u"directory"_s)).toString(),
                        memory::read(recentKey(index, u"name"_s)).toString()});
    reviews.removeIf([](const RecentReview &review) { return review.directory.isEmpty(); });
    return reviews;
}

void noteReview(const RecentReview &review)
{
    QList<RecentReview> reviews = recentReviews();
    if (reviews.startsWith(review))
        return;
    reviews.removeAll(review);
    setRecentReviews(QList{review} + reviews);
}

void forgetReview(const RecentReview &review, const QDateTime &lastAct)
{
    QList<RecentReview> reviews = recentReviews();
    reviews.removeAll(review);
    setRecentReviews(reviews);
    memory::write(whereaboutsKey(review), {});
    addMark(u"forgotten"_s, forgottenMark(review, lastAct));
}

bool isForgotten(const RecentReview &review, const QDateTime &lastAct)
{
    return memory::read(u"forgotten"_s).toStringList().contains(forgottenMark(review, lastAct));
}

Whereabouts whereabouts(const RecentReview &review)
{
    const QStringList stored = memory::read(whereaboutsKey(review)).toStringList();
    Whereabouts found{fromWireName<PageId>(stored.value(0)).value_or(PageId::Findings), {}};
    for (qsizetype at = 1; at + 1 < stored.size(); at += 2) {
        if (const std::optional<PageId> page = fromWireName<PageId>(stored[at]))
            found.places.insert(*page, stored[at + 1]);
    }
    return found;
}

void setWhereabouts(const RecentReview &review, const Whereabouts &whereabouts)
{
    QStringList stored{wireName(whereabouts.page)};
    for (const auto &[page, place] : whereabouts.places.asKeyValueRange())
        stored << wireName(page) << place;
    memory::write(whereaboutsKey(review), stored);
}

bool leftAtStart()
{
    return Remembered<bool>(u"at-start"_s).get();
}

void setLeftAtStart(bool atStart)
{
    Remembered<bool>(u"at-start"_s).set(atStart);
}

Appearance appearance()
{
    return Remembered(u"appearance"_s, Appearance::System).get();
}

void setAppearance(Appearance appearance)
{
    Remembered<Appearance>(u"appearance"_s).set(appearance);
}

QByteArray geometry()
{
    return Remembered<QByteArray>(u"geometry"_s).get();
}

void setGeometry(const QByteArray &geometry)
{
    Remembered<QByteArray>(u"geometry"_s).set(geometry);
}

bool mayAskCoverage(const QString &directory, const QString &review, const QString &reviewer)
{
    return addMark(u"asked"_s, shortHashOfParts({directory, review, reviewer}));
}

bool mayAskFolder(const QString &directory, const QString &reviewer)
{
    return addMark(u"asked"_s, shortHashOfParts({directory, reviewer}));
}

} // namespace gavel::preferences
