// SPDX-License-Identifier: MIT
#include "agents/api/endpoint.h"

using namespace Qt::StringLiterals;

namespace gavel {

namespace {

constexpr auto currentAnthropicVersion = "2026-10-21"_L1;

/// The address may be a base or the chat endpoint itself, and Anthropic's is known both with and without its /v1.
QUrl urlOf(Resource resource, const ProviderSettings &settings)
{
    const bool anthropic = settings.kind == ProviderKind::Anthropic;
    const QString chat = anthropic ? u"/messages"_s : u"/chat/completions"_s;
    QUrl url = QUrl(settings.url.trimmed()).adjusted(QUrl::RemoveFragment);
    QString path = url.path(QUrl::FullyEncoded);
    while (path.endsWith(u'/'))
        path.chop(1);
    if (path.endsWith(chat))
        path.chop(chat.size());
    else if (anthropic && !path.endsWith("/v1"_L1))
        path += "/v1"_L1;
    url.setPath(path + (resource == Resource::Chat ? chat : u"/models"_s), QUrl::TolerantMode);
    return url;
}

} // namespace

HttpRequest requestFor(Resource resource, const ProviderSettings &settings, const QString &key)
{
    HttpRequest request{.url = urlOf(resource, settings)};
    if (resource == Resource::Chat) {
        request.method = "POST";
        request.headers.insert("content-type", "application/json");
    }
    bool bearer = true;
    if (settings.kind == ProviderKind::Anthropic) {
        const QString version = settings.apiVersion.isEmpty() ? currentAnthropicVersion : settings.apiVersion;
        request.headers.insert("anthropic-version", version.toUtf8());
        // The key travels as it does from Anthropic's own clients of that version, and never in both headers.
        bearer = version >= currentAnthropicVersion;
    }
    if (const QByteArray secret = key.trimmed().toUtf8(); !secret.isEmpty())
        request.headers.insert(bearer ? "authorization" : "x-api-key",
                               bearer ? QByteArray("Bearer " + secret) : secret);
    return request;
}

} // namespace gavel
