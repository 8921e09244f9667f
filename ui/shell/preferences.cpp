// SPDX-License-Identifier: MIT
#include "ui/shell/preferences.h"

#include "model/tr.h"

#include <QSettings>

namespace gavel::preferences {
namespace {

constexpr qsizetype mostRecent = 8;
constexpr qsizetype mostAsked = 200;

QSettings settings()
{
    return {QSettings::IniFormat, QSettings::UserScope, u"gavel"_s, u"window"_s};
}

template <WireEnum E>
E read(const QSettings &from, const QString &key, E fallback)
{
    return fromWireName<E>(from.value(key).toString()).value_or(fallback);
}

bool isFirstAsking(const QStringList &question)
{
    const QString mark = shortHashOfParts(question);
    const QStringList asked = settings().value(u"asked"_s).toStringList();
    if (asked.contains(mark))
        return false;
    settings().setValue(u"asked"_s, QStringList{mark} + asked.mid(0, mostAsked));
    return true;
}

} // namespace

QList<RecentReview> recentReviews()
{
    QSettings stored = settings();
    QList<RecentReview> reviews;
    for (int index = 0, count = stored.beginReadArray(u"recent"_s); index < count; ++index) {
        stored.setArrayIndex(index);
        reviews.append({stored.value(u"directory"_s).toString(), stored.value(u"name"_s).toString(),
                        read(stored, u"verdict"_s, VerdictState::NeedsHuman)});
    }
    stored.endArray();
    return reviews;
}

void noteReview(const RecentReview &review)
{
    QList<RecentReview> reviews = recentReviews();
    reviews.removeIf(
        [&](const RecentReview &other) { return other.directory == review.directory && other.name == review.name; });
    reviews.prepend(review);
    QSettings stored = settings();
    stored.beginWriteArray(u"recent"_s);
    for (int index = 0; index < std::min(reviews.size(), mostRecent); ++index) {
        stored.setArrayIndex(index);
        stored.setValue(u"directory"_s, reviews[index].directory);
        stored.setValue(u"name"_s, reviews[index].name);
        stored.setValue(u"verdict"_s, wireName(reviews[index].verdict));
    }
    stored.endArray();
}

PageId page()
{
    return read(settings(), u"page"_s, PageId::Findings);
}

void setPage(PageId page)
{
    settings().setValue(u"page"_s, wireName(page));
}

Appearance appearance()
{
    return read(settings(), u"appearance"_s, Appearance::System);
}

void setAppearance(Appearance appearance)
{
    settings().setValue(u"appearance"_s, wireName(appearance));
}

QByteArray geometry()
{
    return settings().value(u"geometry"_s).toByteArray();
}

void setGeometry(const QByteArray &geometry)
{
    settings().setValue(u"geometry"_s, geometry);
}

bool mayAskCoverage(const QString &directory, const QString &review, const QString &reviewer)
{
    return isFirstAsking({directory, review, reviewer});
}

bool mayAskFolder(const QString &directory, const QString &reviewer)
{
    return isFirstAsking({directory, reviewer});
}

} // namespace gavel::preferences
