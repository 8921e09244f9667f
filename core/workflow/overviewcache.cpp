// SPDX-License-Identifier: MIT
#include "workflow/overviewcache.h"

#include "system/files.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace gavel {

OverviewCache::OverviewCache(const QString &storeDirectory)
    : m_path(storeDirectory + u"/overviews.json"_s),
      m_reviews(QJsonDocument::fromJson(readFile(m_path).value_or(QByteArray())).object())
{
}

std::optional<NotedOverview> OverviewCache::find(const QString &review) const
{
    const QJsonObject json = m_reviews[review].toObject();
    const auto readiness = fromWireName<ReadinessState>(json[u"readiness"].toString());
    const auto verdict = fromWireName<VerdictState>(json[u"verdict"].toString());
    QList<NextStep> steps; // the next, and then those that wait
    for (const auto &value : json[u"steps"].toArray()) {
        const std::optional<Step> step = fromWireName<Step>(value[u"step"].toString());
        if (!step)
            return std::nullopt;
        steps.append({*step, value[u"count"].toInt()});
    }
    if (!readiness || !verdict || steps.isEmpty())
        return std::nullopt;
    const ReviewSummary summary{
        review,   json[u"cycle"].toInt(),   *readiness,
        *verdict, json[u"closed"].toBool(), QDateTime::fromString(json[u"last_act"].toString(), Qt::ISODateWithMs)};
    return NotedOverview{{summary, steps.first(), steps.mid(1)},
                         json[u"length"].toInteger(),
                         {json[u"last_entry"].toString()},
                         QDate::fromString(json[u"day"].toString(), Qt::ISODate)};
}

void OverviewCache::note(const NotedOverview &noted)
{
    const ReviewSummary &summary = noted.overview.summary;
    QJsonArray steps;
    for (const NextStep &step : QList{noted.overview.next} + noted.overview.waiting)
        steps.append(QJsonObject{{u"step"_s, wireName(step.step)}, {u"count"_s, step.count}});
    const QJsonObject json{{u"cycle"_s, summary.cycle},
                           {u"readiness"_s, wireName(summary.readiness)},
                           {u"verdict"_s, wireName(summary.verdict)},
                           {u"closed"_s, summary.closed},
                           {u"last_act"_s, summary.lastAct.toString(Qt::ISODateWithMs)},
                           {u"steps"_s, steps},
                           {u"length"_s, noted.ledgerLength},
                           {u"last_entry"_s, noted.lastEntry.hex},
                           {u"day"_s, noted.day.toString(Qt::ISODate)}};
    m_changed = m_changed || m_reviews.value(summary.name) != json;
    m_reviews.insert(summary.name, json);
}

void OverviewCache::discard(const QString &storeDirectory)
{
    QFile::remove(OverviewCache(storeDirectory).m_path);
}

void OverviewCache::save() const
{
    if (m_changed)
        std::ignore = writeFile(m_path, QJsonDocument(m_reviews).toJson(QJsonDocument::Compact));
}

} // namespace gavel
