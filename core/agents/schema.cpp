// SPDX-License-Identifier: MIT
#include "agents/schema.h"

#include <QJsonArray>

#include <cmath>

using namespace Qt::StringLiterals;

namespace gavel {

namespace {

QString typeOf(const QJsonValue &value)
{
    switch (value.type()) {
    case QJsonValue::Bool: return u"boolean"_s;
    case QJsonValue::Double: return std::trunc(value.toDouble()) == value.toDouble() ? u"integer"_s : u"number"_s;
    case QJsonValue::String: return u"string"_s;
    case QJsonValue::Array: return u"array"_s;
    case QJsonValue::Object: return u"object"_s;
    default: return u"null"_s;
    }
}

QString subject(const QString &path)
{
    return path.isEmpty() ? u"The answer"_s : u"`%1`"_s.arg(path);
}

QJsonValue fit(const QJsonValue &value, const QJsonObject &schema, const QString &path, QStringList &problems);

QJsonValue fitEnum(const QJsonValue &value, const QJsonArray &choices, const QString &path, QStringList &problems)
{
    if (choices.contains(value))
        return value;
    QStringList names;
    for (const QJsonValue choice : choices) {
        if (value.isString() && choice.isString()
            && choice.toString().compare(value.toString(), Qt::CaseInsensitive) == 0)
            return choice;
        names.append(u"\"%1\""_s.arg(choice.toVariant().toString()));
    }
    problems.append(u"%1 must be one of %2."_s.arg(subject(path), names.join(u", "_s)));
    return value;
}

QJsonObject fitObject(QJsonObject object, const QJsonObject &schema, const QString &path, QStringList &problems)
{
    for (const QJsonValue name : schema["required"_L1].toArray()) {
        if (!object.contains(name.toString()))
            problems.append(u"%1 lacks the field `%2`."_s.arg(subject(path), name.toString()));
    }
    const QJsonObject properties = schema["properties"_L1].toObject();
    for (const QString &name : object.keys()) {
        const QString inner = path.isEmpty() ? name : QString(path + u'.' + name);
        if (properties.contains(name))
            object.insert(name, fit(object.value(name), properties[name].toObject(), inner, problems));
        else if (!schema["additionalProperties"_L1].toBool(true))
            problems.append(u"%1 has a field `%2` that the schema lacks."_s.arg(subject(path), name.left(60)));
    }
    return object;
}

QJsonValue fit(const QJsonValue &value, const QJsonObject &schema, const QString &path, QStringList &problems)
{
    const QStringList wanted = schema["type"_L1].toVariant().toStringList();
    const QString found = typeOf(value);
    if (!wanted.isEmpty() && !wanted.contains(found) && !(value.isDouble() && wanted.contains("number"_L1))) {
        problems.append(u"%1 must be of type %2, not %3."_s.arg(subject(path), wanted.join(u" or "_s), found));
        return value;
    }
    if (schema.contains("enum"_L1))
        return fitEnum(value, schema["enum"_L1].toArray(), path, problems);
    if (value.isObject())
        return fitObject(value.toObject(), schema, path, problems);
    if (!value.isArray())
        return value;
    QJsonArray items;
    for (const QJsonValue item : value.toArray()) {
        const QString inner = u"%1[%2]"_s.arg(path, QString::number(items.size()));
        items.append(fit(item, schema["items"_L1].toObject(), inner, problems));
    }
    return items;
}

} // namespace

Fitting fitToSchema(const QJsonValue &value, const QJsonObject &schema)
{
    Fitting fitting;
    fitting.value = fit(value, schema, {}, fitting.problems);
    return fitting;
}

} // namespace gavel
