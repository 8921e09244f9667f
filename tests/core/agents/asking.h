// SPDX-License-Identifier: MIT
#pragma once

#include "agents/answer.h"
#include "support/loopbackserver.h"
#include "support/memorytree.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace gavel::test {

inline QString testKey()
{
    return u"sk-test/0123456789"_s;
}

/// Its fields are not in alphabetical order.
inline QByteArray verdictSchema()
{
    return "{\"type\":\"object\",\"properties\":{\"why\":{\"type\":\"string\"},"
           "\"lines\":{\"type\":\"array\",\"items\":{\"type\":\"integer\"}},"
           "\"vote\":{\"type\":\"string\",\"enum\":[\"pass\",\"Block\"]}},"
           "\"required\":[\"why\",\"lines\",\"vote\"],\"additionalProperties\":false}";
}

inline ModelRequest question()
{
    return {.instructions = u"Review with care."_s,
            .material = u"int a = 1; // \"quoted\" %1"_s,
            .task = u"Look for bugs."_s,
            .schema = verdictSchema()};
}

inline ProviderSettings settingsFor(ProviderKind kind, const LoopbackServer &server)
{
    return {.name = u"test"_s, .kind = kind, .url = server.url(), .model = u"small"_s};
}

} // namespace gavel::test

#define GAVEL_VERIFY_HAS(text, part) QVERIFY2((text).contains(QLatin1StringView(part)), qPrintable(text))
#define GAVEL_VERIFY_ENDING(reply, expected)                                                                           \
    QVERIFY2((reply).ending == CallEnding::expected, qPrintable(wireName((reply).ending) + u' ' + (reply).problem))
