// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"

#include <QByteArray>

namespace gavel {

/// Signs with ssh-keygen, under a namespace of Gavel's own. `key` is the file of a private key, or a public key (its
/// file, or the key itself) whose private half ssh-agent holds.
[[nodiscard]] Result<QByteArray> signWithSsh(const QByteArray &text, const QString &key);

/// The fingerprint of the key that made the signature, or empty if it is no signature of that text. An error only if
/// ssh-keygen cannot be run.
[[nodiscard]] Result<QString> sshSignerOf(const QByteArray &text, const QByteArray &signature);

/// "SHA256:…" for a key given as its type and its base64.
[[nodiscard]] QString sshFingerprintOf(const QString &publicKey);

} // namespace gavel
