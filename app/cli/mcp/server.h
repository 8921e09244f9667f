// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"

#include <QJsonArray>
#include <QJsonObject>

#include <functional>
#include <optional>

namespace gavel::cli::mcp {

/// What a server has to offer.
struct Offer {
    QString instructions;
    QJsonArray tools; ///< as tools/list gives them
    /// Gets the tool's entry of that list, its arguments, and the name of the client's program.
    std::function<Result<QJsonObject>(const QJsonObject &tool, const QJsonObject &arguments, const QString &client)>
        call;
};

/// One session of the Model Context Protocol: JSON-RPC 2.0, a message a line.
class Server {
public:
    explicit Server(Offer offer) : m_offer(std::move(offer)) {}

    /// The line to send back, without its end; empty if none is due.
    [[nodiscard]] QByteArray answer(const QByteArray &line);
    /// For a line that was too long to be read.
    [[nodiscard]] static QByteArray answerOverlong();

private:
    [[nodiscard]] std::optional<QJsonObject> answerMessage(const QJsonValue &message);
    /// These give an object with either "result" or "error".
    [[nodiscard]] QJsonObject dispatch(const QString &method, const QJsonObject &parameters);
    [[nodiscard]] QJsonObject initialize(const QJsonObject &parameters);
    [[nodiscard]] QJsonObject callTool(const QJsonObject &parameters) const;

    Offer m_offer;
    std::optional<QString> m_client; ///< set by initialize
};

} // namespace gavel::cli::mcp
