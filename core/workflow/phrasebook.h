// SPDX-License-Identifier: MIT
#pragma once

#include <QHash>
#include <QList>
#include <QString>

#include <optional>

namespace gavel {

/// Recognises finished English sentences, with their names and numbers filled in, as texts of the catalogue, and
/// words them again through Tr::tr. This is how a ledger stays English and is still read in another language.
class Phrasebook {
public:
    /// Takes in the texts of a Qt Linguist file. A plural is known by the forms of the English catalogue.
    void read(const QByteArray &catalogue);

    /// Sentence by sentence; those that it does not know stay as they are. Safe on any thread.
    [[nodiscard]] QString translate(const QString &english) const;

private:
    struct Phrase {
        QByteArray source;
        QByteArray comment;
        QStringList literals; ///< around the placeholders, so one more than those
        QList<int> blanks;    ///< each placeholder's number; 0 for %n
        qsizetype letters = 0;
        bool isPlural = false;
    };
    struct Reading {
        QString text;
        qsizetype letters = 0; ///< how many of the English the catalogue accounts for
    };

    void add(const QString &source, const QString &comment, const QString &english, bool isPlural);
    [[nodiscard]] Reading readSentences(QStringView text, int depth) const;
    [[nodiscard]] Reading readWhole(QStringView text, int depth) const;
    [[nodiscard]] Reading readValue(QStringView value, bool isQuoted, int depth) const;
    [[nodiscard]] std::optional<Reading> readAs(const Phrase &phrase, QStringView text, int depth) const;

    QHash<QString, Phrase> m_plain;
    QHash<QString, QList<Phrase>> m_byStart;
    QHash<QString, QList<Phrase>> m_byEnd;
    QList<Phrase> m_open; ///< with a placeholder at or near both ends
};

} // namespace gavel
