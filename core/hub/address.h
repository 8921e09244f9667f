// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"

#include <QMap>

namespace gavel {

/// Where a hub is and who logs in, from a PostgreSQL URL.
struct HubAddress {
    QString user;
    QString host; ///< a name, an address, or the folder of a socket
    int port = 5432;
    QString database;
    QMap<QString, QString> tls; ///< libpq's options
    QString password;           ///< never part of url()

    /// No error repeats the URL, which may hold a password.
    [[nodiscard]] static Result<HubAddress> parse(const QString &url);

    [[nodiscard]] QString url() const;
    /// The same without options: what a stored password is bound to.
    [[nodiscard]] QString account() const;
    /// The options that are in force. Unless told otherwise, another machine must show a valid certificate.
    [[nodiscard]] QMap<QString, QString> effectiveTls() const;
};

} // namespace gavel
