// SPDX-License-Identifier: MIT
#pragma once

#include "system/process.h"

#include <memory>
#include <optional>

class QProcess;

namespace gavel {

/// A program that answers one question after another. It is started by the first question, and again by the first after
/// it has ended. For one thread.
class Coprocess {
public:
    explicit Coprocess(ProcessSpec spec);
    ~Coprocess();
    Q_DISABLE_COPY_MOVE(Coprocess)

    void ask(const QByteArray &question);
    /// These wait for the answer, and are empty if the program ends first. The end mark is taken and not given.
    [[nodiscard]] std::optional<QByteArray> readUntil(char end);
    [[nodiscard]] std::optional<QByteArray> read(qint64 size);
    /// Ends the program, with whatever it has yet to say.
    void stop();
    /// How it ended by itself. Exited while it runs.
    [[nodiscard]] Ending ending() const;

private:
    ProcessSpec m_spec;
    std::unique_ptr<QProcess> m_process;
};

} // namespace gavel
