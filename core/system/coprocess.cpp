// SPDX-License-Identifier: MIT
#include "system/coprocess.h"

#include <QProcess>

namespace gavel {

Coprocess::Coprocess(ProcessSpec spec) : m_spec(std::move(spec)) {}

Coprocess::~Coprocess()
{
    stop();
}

void Coprocess::ask(const QByteArray &question)
{
    if (!m_process || m_process->state() == QProcess::NotRunning) {
        m_process = std::make_unique<QProcess>();
        m_process->setStandardErrorFile(QProcess::nullDevice());
        startInOwnSession(*m_process, m_spec);
    }
    if (m_process->state() != QProcess::NotRunning)
        m_process->write(question);
}

std::optional<QByteArray> Coprocess::readUntil(char end)
{
    QByteArray answer;
    for (char byte = 0; m_process;) {
        if (!m_process->getChar(&byte)) {
            if (!m_process->waitForReadyRead(-1))
                break;
        } else if (byte == end) {
            return answer;
        } else {
            answer += byte;
        }
    }
    return std::nullopt;
}

std::optional<QByteArray> Coprocess::read(qint64 size)
{
    while (m_process && m_process->bytesAvailable() < size) {
        if (!m_process->waitForReadyRead(-1))
            return std::nullopt;
    }
    return m_process ? std::optional(m_process->read(size)) : std::nullopt;
}

Ending Coprocess::ending() const
{
    if (!m_process || (m_process->state() != QProcess::NotRunning && !m_process->waitForFinished(0)))
        return Ending::Exited;
    if (m_process->error() == QProcess::FailedToStart)
        return Ending::NotStarted;
    return m_process->exitStatus() == QProcess::CrashExit ? Ending::Crashed : Ending::Exited;
}

void Coprocess::stop()
{
    if (const std::unique_ptr<QProcess> process = std::move(m_process)) {
        process->kill();
        process->waitForFinished(-1);
    }
}

} // namespace gavel
