// SPDX-License-Identifier: MIT
#include "git/remotes.h"

#include "model/tr.h"

#include <QRegularExpression>

namespace gavel {

namespace {

/// Through the environment, where other users cannot read it.
void configure(QProcessEnvironment &environment, const QString &key, const QString &value)
{
    const int count = environment.value(u"GIT_CONFIG_COUNT"_s).toInt();
    environment.insert(u"GIT_CONFIG_KEY_%1"_s.arg(count), key);
    environment.insert(u"GIT_CONFIG_VALUE_%1"_s.arg(count), value);
    environment.insert(u"GIT_CONFIG_COUNT"_s, QString::number(count + 1));
}

} // namespace

QList<Remote> remotesOf(const Repository &repository)
{
    QStringList names = repository.ask({u"remote"_s}).value_or(QString()).split(u'\n', Qt::SkipEmptyParts);
    for (const QString &usual : {u"origin"_s, u"upstream"_s}) {
        if (names.removeOne(usual))
            names.prepend(usual);
    }
    QList<Remote> remotes;
    for (const QString &name : std::as_const(names)) {
        QStringList urls{repository.ask({u"config"_s, u"remote.%1.url"_s.arg(name)}).value_or(QString()),
                         repository.ask({u"remote"_s, u"get-url"_s, u"--"_s, name}).value_or(QString())};
        urls.removeDuplicates();
        for (const QString &url : std::as_const(urls))
            remotes.append({name, url});
    }
    return remotes;
}

Result<void> fetchRefs(const Repository &repository, const FetchSource &source, const QStringList &refspecs,
                       const Job &job)
{
    static const QRegularExpression password(uR"((?<=://)[^/@\s]+@)"_s);
    const QStringList arguments =
        u"fetch --quiet --no-tags --no-prune --no-write-fetch-head --no-recurse-submodules --no-auto-gc --refmap= --"_s
            .split(u' ');
    ProcessSpec spec = repository.command(arguments + QStringList{source.remote} + refspecs, {.publicObjects = true});
    if (!source.header.isEmpty()) {
        const QString key = u"http.%1.extraHeader"_s.arg(source.remote);
        configure(spec.environment, key, {}); // drops those that are configured
        configure(spec.environment, key, source.header);
        // git would send the header on to wherever it is redirected.
        configure(spec.environment, u"http.%1.followRedirects"_s.arg(source.remote), u"false"_s);
        // A proxy would read a header that is not encrypted.
        if (source.remote.startsWith(u"http://"))
            configure(spec.environment, u"http.%1.proxy"_s.arg(source.remote), {});
    }
    const ProcessResult result = runProcess(spec, job);
    if (result.succeeded())
        return {};
    QString said = QString::fromUtf8(result.errors).simplified().remove(password);
    if (!said.isEmpty() && !said.endsWith(u'.'))
        said += u'.';
    return fail(Tr::tr("git %1 failed: %2").arg(u"fetch"_s, said.isEmpty() ? describeEnding(result, u"git"_s) : said));
}

} // namespace gavel
