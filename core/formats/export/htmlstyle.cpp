// SPDX-License-Identifier: MIT
#include "formats/export/htmlstyle.h"

namespace gavel::doc {

using namespace Qt::StringLiterals;

QString htmlStyle()
{
    return uR"css(
:root{color-scheme:light dark;--bg:#fff;--pane:#f6f7f9;--line:#e1e4e9;--text:#1b2028;--muted:#5d6675;--accent:#3b5bdb;
--bad:#c4262e;--bad-bg:#fceeee;--warn:#a85400;--warn-bg:#fdf3e6;--good:#1a7740;--good-bg:#e9f6ee;
--person:#7440c0;--person-bg:#f4eefc;--plain-bg:#eceef2}
@media screen and (prefers-color-scheme:dark){:root{--bg:#171a21;--pane:#1e222b;--line:#2f3541;--text:#e3e6ec;
--muted:#9aa3b3;--accent:#8aa2ff;--bad:#ff8585;--bad-bg:#37242a;--warn:#f3b060;--warn-bg:#352d25;--good:#6bd393;
--good-bg:#1f332c;--person:#c5a3ff;--person-bg:#2d2a3f;--plain-bg:#2a2f3a}}
.good{--tint:var(--good);--wash:var(--good-bg)}.warning{--tint:var(--warn);--wash:var(--warn-bg)}
.bad{--tint:var(--bad);--wash:var(--bad-bg)}.person{--tint:var(--person);--wash:var(--person-bg)}
.none{--tint:var(--muted);--wash:var(--plain-bg)}
*{box-sizing:border-box}
body{margin:0 auto;max-width:88rem;padding:2rem 1.5rem 4rem;background:var(--bg);color:var(--text);
font:15px/1.55 system-ui,"Segoe UI",Roboto,"Noto Sans",sans-serif;overflow-wrap:anywhere}
nav{display:none}main{min-width:0}
@media screen and (min-width:70rem){body{display:grid;grid-template-columns:11rem minmax(0,1fr);gap:2rem}
nav{display:block;position:sticky;top:2rem;align-self:start;font-size:.875rem}
nav a{display:block;padding:.3rem .75rem;border-left:2px solid var(--line);color:var(--muted)}
nav a:hover{border-color:var(--accent);color:var(--accent);text-decoration:none}}
h1{font-size:1.75rem;line-height:1.2;margin:0 0 .5rem}
h2{font-size:1.2rem;margin:2.5rem 0 1rem;padding-bottom:.4rem;border-bottom:1px solid var(--line)}
h2 .badge{font-size:1rem}h3{font-size:1rem;margin:1.5rem 0 .5rem}
p,ul{margin:.5rem 0}ul{padding-left:1.25rem}li{margin:.25rem 0}li::marker{color:var(--muted)}
a{color:var(--accent);text-decoration:none}a:hover{text-decoration:underline}
[id]{scroll-margin-top:2rem}.card:has(:target),tr:has(:target){outline:2px solid var(--accent)}
.muted{color:var(--muted)}
code,pre{font-family:ui-monospace,"DejaVu Sans Mono",Menlo,Consolas,monospace;font-size:.86em;
font-variant-ligatures:none}
pre{margin:.6rem 0;padding:.6rem .8rem;background:var(--pane);border:1px solid var(--line);border-radius:6px;
white-space:pre-wrap;tab-size:4;direction:ltr}
pre span{display:block;padding-left:3.5em}
pre span::before{content:attr(data-line);display:inline-block;width:3.5em;margin-left:-3.5em;color:var(--muted)}
blockquote{margin:.5rem 0;padding:0 0 0 .8rem;border-left:3px solid var(--line)}
.badge{display:inline-block;padding:0 .55em;border-radius:1em;background:var(--wash);color:var(--tint);
font-size:.8rem;font-weight:600;line-height:1.7}
.notice{margin:1rem 0;padding:.5rem 1rem;border-left:4px solid var(--tint);border-radius:6px;background:var(--wash)}
.notice strong{color:var(--tint)}
.card{margin:.75rem 0;padding:.5rem 1rem;border:1px solid var(--line);border-radius:8px;min-width:0}
.card:not(.none){border-left:3px solid var(--tint)}.card>h3{margin-top:.4rem}
.columns{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(22rem,100%),1fr));gap:.75rem;margin:.75rem 0}
.columns>.card{margin:0}
dl{display:grid;grid-template-columns:repeat(auto-fit,minmax(11rem,1fr));gap:.75rem;margin:1rem 0}
dl>div{padding:.75rem 1rem;border:1px solid var(--line);border-radius:8px;background:var(--pane)}
dt,dd{margin:0;font-size:.85rem;color:var(--muted)}dd.value{font-size:1.3rem;font-weight:650;color:var(--tint)}
.none dd.value{color:var(--text)}
svg{display:block;width:100%;height:6px;margin:.3rem 0 .4rem;border-radius:3px;background:var(--line);fill:var(--tint)}
.table{margin:.75rem 0;overflow-x:auto;border:1px solid var(--line);border-radius:8px}
table{width:100%;border-collapse:collapse;font-size:.875rem;overflow-wrap:break-word}
th,td{padding:.4rem .5rem;text-align:left;vertical-align:top}td{border-top:1px solid var(--line)}
th{background:var(--pane);color:var(--muted);font-weight:600}td .badge{white-space:nowrap;font-size:.75rem}
td:first-child{background:var(--bg)}td code{overflow-wrap:anywhere}td:first-child code{display:block;min-width:9rem}
tr.nested td:first-child{padding-left:1.6rem}
@media screen and (min-width:50rem){th:first-child,td:first-child{position:sticky;left:0}}
@page{margin:15mm}
@media print{html{font-size:13px}
body{max-width:none;padding:0;font-size:9pt;print-color-adjust:exact;-webkit-print-color-adjust:exact}
h2,h3,h2+p{break-after:avoid}
.card,.notice,tr,dl,pre{break-inside:avoid}a{color:inherit}.table{overflow:visible}
table{font-size:7.5pt}table:has(th:nth-child(9)){overflow-wrap:anywhere}
th,td{padding:.2rem .3rem}.badge{font-size:.85em}
td:first-child code{min-width:0}td .badge{font-size:.9em;white-space:normal;border-radius:3px;padding:0 .25em}
dl{grid-template-columns:none;grid-auto-flow:column;
grid-auto-columns:1fr}dd.value{font-size:12pt}.columns{grid-template-columns:1fr 1fr}
main>.columns{display:block}main>.columns>.card{margin:.5rem 0}}
)css"_s;
}

} // namespace gavel::doc
