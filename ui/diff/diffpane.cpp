// SPDX-License-Identifier: MIT
#include "ui/diff/diffpane.h"

#include "model/tr.h"
#include "ui/widgets/layouts.h"

namespace gavel {

DiffPane::DiffPane(CodeStore &store, bool withHeaders)
    : m_store(store), m_view(new DiffView(store.highlighter(), withHeaders)), m_message(new ScrollPane)
{
    addWidget(m_view);
    addWidget(m_message);
    m_slow.setSingleShot(true);
    m_slow.setInterval(150);
    connect(&m_slow, &QTimer::timeout, this, [this] {
        m_message->setContent(emptyState(Tr::tr("Reading the code…"), {}, nullptr, Tone::Muted));
        setCurrentWidget(m_message);
    });
}

void DiffPane::showFiles(const CodeRequest &request, const std::function<void()> &then)
{
    const QString key = request.key();
    m_then = then;
    if (key == m_wantedKey) {
        if (!m_loading && then)
            then();
        return;
    }
    m_wantedKey = key;
    m_loading = true;
    m_slow.start();
    if (request.files.value(0).path.isEmpty())
        finishLoading(key, QList{DiffFile()});
    else
        m_store.load(request, this, [this, key](const Result<QList<DiffFile>> &files) { finishLoading(key, files); });
}

void DiffPane::finishLoading(const QString &key, const Result<QList<DiffFile>> &files)
{
    if (key != m_wantedKey || !m_loading)
        return;
    if (!files) {
        showMessage(emptyState(Tr::tr("The code could not be read"), files.error().text(), nullptr, Tone::Bad));
        return;
    }
    m_loading = false;
    m_slow.stop();
    setCurrentWidget(m_view);
    m_view->setFiles(*files);
    if (const auto then = std::exchange(m_then, {}))
        then();
}

void DiffPane::showMessage(QBoxLayout *message)
{
    m_wantedKey.clear();
    m_slow.stop();
    m_message->setContent(message);
    setCurrentWidget(m_message);
}

} // namespace gavel
