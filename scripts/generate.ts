// Makes shipped files again: npm run generate -- medals [game] | solutions | gallery | pictures
const [name = ''] = process.argv.splice(2, 1);
if (!['medals', 'solutions', 'gallery', 'pictures'].includes(name))
  throw new Error('Name medals, solutions, gallery or pictures.');
await import(`./${name}.ts`);
export {};
