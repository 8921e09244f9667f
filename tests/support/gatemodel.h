// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>
#include <QTemporaryDir>

namespace gavel::test {

/// A command provider called "judge", in a settings folder of its own, that plays the gate and the Notary. It keeps
/// each request, and in its reply puts what the request gave for @CHECKPOINT, @ATTEMPT, @HASH and @SEAL.
class GateModel {
public:
    /// Unless told otherwise, it lets everything proceed.
    explicit GateModel(const QStringList &roles, int contextTokens = 128'000);
    ~GateModel();

    void say(const QString &seat, const QByteArray &reply) const;
    /// A shell command for it to run before it replies.
    void firstRun(const QByteArray &command) const;

    [[nodiscard]] QStringList requests(const QString &seat) const;
    /// Its working folder in the last call, and then all that was in it.
    [[nodiscard]] QStringList surroundings() const;

    /// With a point of that kind, which quotes the file, unless it proceeds.
    [[nodiscard]] static QByteArray verdict(const QByteArray &decision, const QByteArray &kind = {},
                                            const QByteArray &quote = {}, const QByteArray &file = "artifact");
    [[nodiscard]] static QByteArray opinion(const QByteArray &decision);

private:
    void write(const QString &name, const QByteArray &content) const;
    [[nodiscard]] QString read(const QString &name) const;

    QTemporaryDir m_folder;
};

} // namespace gavel::test
