// SPDX-License-Identifier: MIT
#include "model/jsonwriter.h"
#include "model/compression.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QTest>

namespace gavel::test {

class JsonWriterTest : public QObject {
    Q_OBJECT

private slots:
    void writesWhatQtWrites()
    {
        const QStringList pieces{u"plain text "_s, u"a"_s, u"\""_s,     u"\\"_s, u"\n"_s, u"\x01"_s,
                                 u"\x7F"_s,        u"é"_s, u"\u0122"_s, u"語"_s, u"😀"_s};
        QRandomGenerator random(1);
        for (int round = 0; round < 500; ++round) {
            QString text;
            for (int count = random.bounded(12); count > 0; --count)
                text += pieces[random.bounded(pieces.size())];
            const QJsonObject object{
                {u"k"_s + text, QJsonArray{text, -round, 0.25, true, QJsonValue(), QJsonArray(), QJsonObject()}}};
            JsonWriter compact;
            compact.value(object);
            QCOMPARE(compact.written().toByteArray(), QJsonDocument(object).toJson(QJsonDocument::Compact));
            JsonWriter indented(0, false);
            indented.value(object);
            QCOMPARE(indented.written().toByteArray().trimmed(), QJsonDocument(object).toJson().trimmed());
        }
    }

    void halfACharacterBecomesAWholeOne()
    {
        JsonWriter json;
        json.text(u"😀"_s.left(1));
        QCOMPARE(json.written().toByteArray(), "\"\xEF\xBF\xBD\"");
    }

    void compressedBytesComeBackOrAreKnownToBeDamaged()
    {
        for (const QByteArray &bytes : {QByteArray(), QByteArray("once"), QByteArray("again and ").repeated(100'000)}) {
            for (const QByteArray &packed : {compressed(bytes), qCompress(bytes)}) {
                QCOMPARE(decompressed(packed), bytes);
                if (bytes.isEmpty())
                    continue;
                QVERIFY(!decompressed(packed.chopped(1)));
                for (const qsizetype at : {qsizetype{0}, qsizetype{3}, packed.size() - 6}) {
                    QByteArray altered = packed;
                    altered[at] = static_cast<char>(altered[at] ^ 1);
                    QVERIFY(decompressed(altered).value_or(bytes) == bytes);
                }
            }
        }
    }
};

GAVEL_SUITE(JsonWriterTest);

} // namespace gavel::test

#include "jsonwritertest.moc"
