// Makes shipped files again: npm run generate -- medals [game] | solutions | pictures
const [name = ''] = process.argv.splice(2, 1);
if (!['medals', 'solutions', 'pictures'].includes(name))
  throw new Error('Name medals, solutions or pictures.');
await import(`./${name}.ts`);
export {};
