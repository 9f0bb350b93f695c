// `index.html` has tried the browser and told the user. An app that half works would draw over its sentence.
if (document.querySelector('[data-too-old]')) throw new Error('too-old')
