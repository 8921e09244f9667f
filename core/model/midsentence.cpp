// SPDX-License-Identifier: MIT
#include "model/midsentence.h"

#include "model/tr.h"

namespace gavel {

QString midSentence(Severity severity)
{
    return wordFor(severity, Tr::tr("info"), Tr::tr("minor"), Tr::tr("major"), Tr::tr("critical"));
}

QString midSentence(Status status)
{
    return wordFor(status, Tr::tr("open"), Tr::tr("challenged"), Tr::tr("disputed"), Tr::tr("withdrawn"),
                   Tr::tr("upheld"), Tr::tr("dismissed"), Tr::tr("deferred"), Tr::tr("risk accepted"),
                   Tr::tr("suppressed"), Tr::tr("fixed"));
}

QString midSentence(Resolution resolution)
{
    return wordFor(resolution, Tr::tr("corrected"), Tr::tr("defended"), Tr::tr("withdrawn"));
}

QString midSentence(Sighting sighting)
{
    return wordFor(sighting, Tr::tr("still there"), Tr::tr("narrowed"), Tr::tr("fixed"), Tr::tr("unsure"));
}

} // namespace gavel
