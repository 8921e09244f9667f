// SPDX-License-Identifier: MIT
#include "rules/cvss.h"

#include "model/tr.h"

#include <QHash>
#include <QStringList>

#include <algorithm>
#include <cmath>

namespace gavel {
namespace {

using Metrics = QHash<QString, QString>;

struct Metric {
    QString name;
    QStringList values;

    /// Only an optional metric can be "not defined".
    [[nodiscard]] bool isRequired() const { return !values.contains(u"X"); }
};

QList<Metric> metricsIn(const QString &table)
{
    QList<Metric> metrics;
    for (const QString &entry : table.split(u' '))
        metrics.append({entry.section(u':', 0, 0), entry.section(u':', 1).split(u',')});
    return metrics;
}

const QList<Metric> &metricsOfVersion3()
{
    static const QList<Metric> metrics = metricsIn(
        u"AV:N,A,L,P AC:L,H PR:N,L,H UI:N,R S:U,C C:H,L,N I:H,L,N A:H,L,N E:X,H,F,P,U RL:X,U,W,T,O RC:X,C,R,U "
        u"CR:X,H,M,L IR:X,H,M,L AR:X,H,M,L MAV:X,N,A,L,P MAC:X,L,H MPR:X,N,L,H MUI:X,N,R MS:X,U,C MC:X,H,L,N "
        u"MI:X,H,L,N MA:X,H,L,N"_s);
    return metrics;
}

/// In the order that 4.0 prescribes.
const QList<Metric> &metricsOfVersion4()
{
    static const QList<Metric> metrics = metricsIn(
        u"AV:N,A,L,P AC:L,H AT:N,P PR:N,L,H UI:N,P,A VC:H,L,N VI:H,L,N VA:H,L,N SC:H,L,N SI:H,L,N SA:H,L,N E:X,A,P,U "
        u"CR:X,H,M,L IR:X,H,M,L AR:X,H,M,L MAV:X,N,A,L,P MAC:X,L,H MAT:X,N,P MPR:X,N,L,H MUI:X,N,P,A MVC:X,H,L,N "
        u"MVI:X,H,L,N MVA:X,H,L,N MSC:X,H,L,N MSI:X,S,H,L,N MSA:X,S,H,L,N S:X,N,P AU:X,N,Y R:X,A,U,I V:X,D,C "
        u"RE:X,L,M,H U:X,Clear,Green,Amber,Red"_s);
    return metrics;
}

Result<Metrics> parseMetrics(const QStringList &parts, const QList<Metric> &known, bool ordered)
{
    Metrics metrics;
    auto previous = known.begin();
    for (const QString &part : parts) {
        const QString name = part.section(u':', 0, 0);
        const QString value = part.section(u':', 1);
        const auto metric = std::ranges::find(known, name, &Metric::name);
        if (metric == known.end())
            return fail(Tr::tr("That version has no metric %1.").arg(name));
        if (!metric->values.contains(value))
            return fail(Tr::tr("%1 is not one of %2:%3.").arg(part, name, metric->values.join(u'|')));
        if (metrics.contains(name))
            return fail(Tr::tr("It gives %1 twice.").arg(name));
        if (ordered && metric < previous)
            return fail(Tr::tr("%1 must come before %2.").arg(name, previous->name));
        metrics.insert(name, value);
        previous = metric;
    }
    QStringList missing;
    for (const Metric &metric : known) {
        if (metric.isRequired() && !metrics.contains(metric.name))
            missing.append(metric.name);
    }
    if (!missing.isEmpty())
        return fail(Tr::tr("It lacks %1.").arg(missing.join(u", "_s)));
    metrics.removeIf([](const auto &metric) { return metric.value() == u"X"; });
    return metrics;
}

/// The equations of section 7 of the CVSS 3.1 specification.
class Calculator {
public:
    Calculator(Metrics metrics, bool isVersion30) : m_metrics(std::move(metrics)), m_isVersion30(isVersion30) {}

    [[nodiscard]] CvssScores scores() const
    {
        const int base = score(false);
        const int temporal = withTime(base);
        const bool environmental = std::ranges::any_of(m_metrics.keys(), [](const QString &name) {
            return name.startsWith(u'M') || name == u"CR" || name == u"IR" || name == u"AR";
        });
        return {base, temporal, environmental ? withTime(score(true)) : temporal};
    }

private:
    /// In whole numbers, so that 4.000000000000001 stays 4.0.
    static int roundUp(double value) { return static_cast<int>((std::lround(value * 100'000) + 9'999) / 10'000); }

    static double weight(const QString &value, QStringView values, const QList<double> &weights)
    {
        return value.isEmpty() ? 1 : weights.at(values.indexOf(value));
    }

    [[nodiscard]] QString valueOf(const QString &name, bool modified) const
    {
        const QString base = m_metrics.value(name);
        return modified ? m_metrics.value(u'M' + name, base) : base;
    }

    [[nodiscard]] double impact(bool modified, bool scopeChanged) const
    {
        double spared = 1;
        for (const QString &name : {u"C"_s, u"I"_s, u"A"_s}) {
            const double need = modified ? weight(m_metrics.value(name + u'R'), u"HML", {1.5, 1, 0.5}) : 1;
            spared *= 1 - need * weight(valueOf(name, modified), u"HLN", {0.56, 0.22, 0});
        }
        const double lost = std::min(1 - spared, 0.915);
        if (!scopeChanged)
            return 6.42 * lost;
        const double damping =
            modified && !m_isVersion30 ? std::pow(lost * 0.9731 - 0.02, 13) : std::pow(lost - 0.02, 15);
        return 7.52 * (lost - 0.029) - 3.25 * damping;
    }

    [[nodiscard]] int score(bool modified) const
    {
        const bool scopeChanged = valueOf(u"S"_s, modified) == u"C";
        const double harm = impact(modified, scopeChanged);
        const double ease =
            8.22 * weight(valueOf(u"AV"_s, modified), u"NALP", {0.85, 0.62, 0.55, 0.2})
            * weight(valueOf(u"AC"_s, modified), u"LH", {0.77, 0.44})
            * weight(valueOf(u"PR"_s, modified), u"NLH", {0.85, scopeChanged ? 0.68 : 0.62, scopeChanged ? 0.5 : 0.27})
            * weight(valueOf(u"UI"_s, modified), u"NR", {0.85, 0.62});
        return harm <= 0 ? 0 : roundUp(std::min((scopeChanged ? 1.08 : 1) * (harm + ease), 10.0));
    }

    [[nodiscard]] int withTime(int tenths) const
    {
        return roundUp(tenths / 10.0 * weight(m_metrics.value(u"E"_s), u"HFPU", {1, 0.97, 0.94, 0.91})
                       * weight(m_metrics.value(u"RL"_s), u"UWTO", {1, 0.97, 0.96, 0.95})
                       * weight(m_metrics.value(u"RC"_s), u"CRU", {1, 0.96, 0.92}));
    }

    Metrics m_metrics;
    bool m_isVersion30;
};

} // namespace

Result<std::optional<CvssScores>> scoreVector(const QString &vector)
{
    QStringList parts = vector.split(u'/', Qt::SkipEmptyParts);
    QString version = vector.contains(u"/AT:") ? u"4.0"_s : u"3.1"_s;
    if (parts.value(0).startsWith(u"CVSS:"))
        version = parts.takeFirst().section(u':', 1);
    if (version == u"4.0") {
        GAVEL_TRY(parseMetrics(parts, metricsOfVersion4(), true));
        return std::nullopt;
    }
    if (version != u"3.1" && version != u"3.0")
        return fail(Tr::tr("CVSS has no such vectors in version %1.").arg(version));
    GAVEL_LET(Metrics metrics, parseMetrics(parts, metricsOfVersion3(), false));
    return Calculator(std::move(metrics), version == u"3.0").scores();
}

QString scoreText(int tenths)
{
    return QString::number(tenths / 10.0, 'f', 1);
}

} // namespace gavel
